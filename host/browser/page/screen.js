// The glass, at the largest whole number of the device's pixels that fits. The marks on what was
// sent have a canvas of their own above it, at the device's resolution.
'use strict';
/* exported openScreen */

/** @param {GameSettings} game */
function openScreen({width, height}) {
    const room = byId('room', HTMLElement);
    const glass = byId('glass', HTMLCanvasElement);
    const marks = byId('marks', HTMLCanvasElement);
    const glassPen = /** @type {CanvasRenderingContext2D} */ (glass.getContext('2d'));
    const marksPen = /** @type {CanvasRenderingContext2D} */ (marks.getContext('2d'));
    const picture = new ImageData(width, height);
    let sent = new Int32Array(0);
    let scale = 1;
    let isPaintDue = false;

    function fit() {
        const ratio = window.devicePixelRatio;
        const most = Math.min(room.clientWidth / width, room.clientHeight / height) * ratio;
        // Only a game with more pixels than the window has is shrunk.
        scale = most >= 1 ? Math.floor(most) : most;
        marks.width = width * scale;
        marks.height = height * scale;
        const style = byId('screen', HTMLElement).style;
        style.width = `${width * scale / ratio}px`;
        style.height = `${height * scale / ratio}px`;
        paintMarks();
    }

    // A window may move to a screen of another density, and keep its size.
    function followDensity() {
        fit();
        window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`)
            .addEventListener('change', followDensity, {once: true});
    }

    function paint() {
        isPaintDue = false;
        glassPen.putImageData(picture, 0, 0);
        paintMarks();
    }

    function paintMarks() {
        if (marks.hidden) return;
        const line = Math.max(1, Math.floor(window.devicePixelRatio * 0.75));
        marksPen.clearRect(0, 0, marks.width, marks.height);
        marksPen.fillStyle = '#ff40e022';
        marksPen.strokeStyle = '#ff40e0';
        marksPen.lineWidth = line;
        for (let i = 0; i < sent.length; i += 4) {
            const [x, y, across, down] = sent.subarray(i, i + 4);
            marksPen.fillRect(x * scale, y * scale, across * scale, down * scale);
            marksPen.strokeRect(x * scale + line / 2, y * scale + line / 2,
                                across * scale - line, down * scale - line);
        }
    }

    glass.width = width;
    glass.height = height;
    new ResizeObserver(fit).observe(room);
    followDensity();
    byId('shows-marks', HTMLInputElement).checked =
        !new URLSearchParams(location.search).has('no-marks');
    onSwitch('shows-marks', (isOn) => {
        marks.hidden = !isOn;
        paintMarks();
    });

    return {
        /**
         * @param {Uint8Array} pixels
         * @param {Int32Array} windows x, y, width and height of each
         */
        show(pixels, windows) {
            picture.data.set(pixels);
            sent = windows.slice();
            // A page that is catching up gets several frames at once, and only the last is seen.
            if (!isPaintDue) queueMicrotask(paint);
            isPaintDue = true;
        },
    };
}
