// The bus's figures: what a frame costs, beside what sending every pixel would.
'use strict';
/* exported openReadout */

/** @param {GameSettings} game */
function openReadout({width, height, updateRate}) {
    const stepNanoseconds = 1e9 / updateRate;
    /** @type {Cost} */
    let full = {bytes: 1, nanoseconds: 1};

    /** @param {number} count */
    const whole = (count) => Math.floor(count).toLocaleString('en');
    /** @param {number} nanoseconds */
    const milliseconds = (nanoseconds) => `${(nanoseconds / 1e6).toFixed(2)} ms`;

    /**
     * @param {string} property of the style of the bars
     * @param {number} nanoseconds
     */
    function place(property, nanoseconds) {
        const share = nanoseconds / (1.1 * Math.max(full.nanoseconds, stepNanoseconds));
        byId('bars', HTMLElement).style.setProperty(property, `${100 * Math.min(share, 1)}%`);
    }

    return {
        /**
         * @param {string} panelName
         * @param {number} hertz
         * @param {Cost} everyPixel
         */
        describeBus(panelName, hertz, everyPixel) {
            full = everyPixel;
            const chip = panelName.includes('-') ? panelName.split('-')[0].toUpperCase() : 'panel';
            const megahertz = Math.round(hertz / 1e5) / 10;
            setText('panel', `${width}\u00d7${height} ${chip} at ${megahertz} MHz`);
            setText('full-time', milliseconds(full.nanoseconds));
            setText('step', `The line is one frame at ${updateRate} a second.`);
            place('--full', full.nanoseconds);
            place('--step', stepNanoseconds);
        },

        /** @param {Cost} frame */
        show({bytes, nanoseconds}) {
            const percent = 100 * bytes / full.bytes;
            setText('share', `${percent.toFixed(percent < 9.95 && bytes > 0 ? 1 : 0)}%`);
            setText('sent-time', milliseconds(nanoseconds));
            setText('bytes', `${whole(bytes)} B`);
            setText('time', milliseconds(nanoseconds));
            setText('rate', bytes > 0 ? `bus allows ${whole(1e9 / nanoseconds)} fps` : 'bus idle');
            place('--sent', nanoseconds);
        },
    };
}
