// Sound. Blocks of the mixer's samples are queued end to end, a little ahead of the device's own
// clock, so none is skipped and no lag builds up. A page that stalls for longer than that lead gets
// a longer one for a while. A browser allows sound only after a gesture: until then, and while
// muted, the samples are mixed on time and dropped.
'use strict';
/* exported openSpeaker */

/**
 * @param {Program} program
 * @param {GameSettings} game
 */
function openSpeaker(program, {sampleRate}) {
    // In seconds.
    const LEAST_LEAD = 0.08;
    const MOST_LEAD = 0.25;
    const TOP_UP_INTERVAL = 0.015;
    const TIME_TO_START = 2;
    const TIME_TO_REST = 3;

    /** @type {AudioContext | null} */
    let device = null;
    let hasEverRun = false;
    let askedAt = -Infinity;
    let isMuted = false;
    let isPlaying = false;
    let timer = 0;
    let lead = LEAST_LEAD;
    let isStreaming = false;  // so an empty queue means a stall
    // In samples, by the device's clock and by the page's.
    let queuedUntil = 0;
    let droppedUntil = 0;

    const seconds = () => performance.now() / 1000;

    /** The device, if it is running or about to. */
    function audibleDevice() {
        if (device === null || isMuted) return null;
        return device.state === 'running' || seconds() - askedAt < TIME_TO_START ? device : null;
    }

    /**
     * @param {() => void} action
     * @param {number} delay
     */
    function next(action, delay) {
        clearTimeout(timer);
        timer = setTimeout(action, delay * 1000);
    }

    function rest() {
        clearTimeout(timer);
        if (device !== null) device.suspend();
    }

    // How many samples are due. After a silence or a stall, the next begin as soon as they can.
    function shortfall() {
        const audible = audibleDevice();
        if (audible === null) {
            droppedUntil = Math.max(droppedUntil, Math.floor(seconds() * sampleRate));
            return (seconds() + LEAST_LEAD) * sampleRate - droppedUntil;
        }
        const soonest = (audible.currentTime + audible.baseLatency) * sampleRate;
        if (queuedUntil < audible.currentTime * sampleRate + 1) {
            if (isStreaming) lead = Math.min(2 * lead, MOST_LEAD);
            queuedUntil = Math.ceil(soonest + TOP_UP_INTERVAL * sampleRate);
        }
        lead = Math.max(lead * 0.999, LEAST_LEAD);
        return soonest + lead * sampleRate - queuedUntil;
    }

    function topUp() {
        const count = Math.floor(shortfall());
        isPlaying = count < 1 || program._daubMix(count);
        isStreaming = isPlaying && audibleDevice() !== null;
        next(isPlaying ? topUp : rest, isPlaying ? TOP_UP_INTERVAL : TIME_TO_REST);
    }

    function resume() {
        isStreaming = false;
        if (document.hidden) return;
        if (device !== null && !isMuted) {
            askedAt = seconds();
            device.resume().then(() => (hasEverRun = true));
        }
        next(topUp, 0);
    }

    for (const gesture of ['keydown', 'pointerdown', 'pointerup']) {
        window.addEventListener(gesture, () => {
            if (device === null) device = new AudioContext({sampleRate});
            if (!hasEverRun || (isPlaying && device.state !== 'running')) resume();
        }, {capture: true});
    }
    document.addEventListener('visibilitychange', () => {
        if (document.hidden) rest();
        else if (isPlaying) resume();
    });
    onSwitch('has-sound', (isOn) => {
        isMuted = !isOn;
        rest();
        if (isPlaying) resume();
    });

    return {
        wake() {
            if (!isPlaying) resume();
            isPlaying = true;
        },

        /** @param {Int16Array} samples */
        queue(samples) {
            const audible = audibleDevice();
            if (audible === null) {
                droppedUntil += samples.length;
                return;
            }
            const buffer = audible.createBuffer(1, samples.length, sampleRate);
            buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 0x8000));
            const source = new AudioBufferSourceNode(audible, {buffer});
            source.connect(audible.destination);
            source.start(queuedUntil / sampleRate);
            queuedUntil += samples.length;
        },
    };
}
