// Runs before the page's own scripts, and notes what the page does.
'use strict';

const spy = {
    /** @type {string[]} */
    lines: [],
    /** @type {string[]} */
    faults: [],
    callbacks: 0,
    /** @type {{start: number, lead: number, samples: number[]}[]} `start` is in samples */
    blocks: [],
    /** @type {BaseAudioContext | null} */
    device: null,
};
Object.assign(window, {spy});

console.log = (line) => spy.lines.push(line);
window.addEventListener('error', (event) => spy.faults.push(event.message));
window.addEventListener('unhandledrejection', (event) => spy.faults.push(`${event.reason}`));
window.addEventListener('securitypolicyviolation', (event) => spy.faults.push(event.blockedURI));

for (const name of /** @type {const} */ (['requestAnimationFrame', 'setTimeout'])) {
    /** @type {(callback: (time: number) => void, delay?: number) => number} */
    const real = window[name].bind(window);
    /** @type {typeof real} */
    const counted = (callback, delay) => real((time) => {
        ++spy.callbacks;
        callback(time);
    }, delay);
    Object.assign(window, {[name]: counted});
}

const realStart = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when = 0) {
    const buffer = /** @type {AudioBuffer} */ (this.buffer);
    spy.device = this.context;
    spy.blocks.push({
        start: Math.round(when * buffer.sampleRate),
        lead: when + buffer.duration - this.context.currentTime,
        samples: Array.from(buffer.getChannelData(0), (sample) => sample * 0x8000),
    });
    realStart.call(this, when);
};
