// The mouse, or up to two fingers, on the glass.
'use strict';
/* exported listenToPointer */

/**
 * @param {Program} program
 * @param {GameSettings} game
 * @param {() => void} wake
 */
function listenToPointer(program, game, wake) {
    const PIXELS_A_NOTCH = 100;
    const glass = byId('glass', HTMLElement);
    /** @type {(number | null)[]} the first and the second pointer that are down */
    const down = [null, null];
    let wheel = 0;

    /**
     * @param {PointerEvent} event
     * @returns {[number, number]}
     */
    function placeOf(event) {
        const box = glass.getBoundingClientRect();
        return [Math.floor((event.clientX - box.left) * game.width / box.width),
                Math.floor((event.clientY - box.top) * game.height / box.height)];
    }

    /** @param {PointerEvent} event */
    function follow(event) {
        const isHovering = down[0] === null && event.pointerType !== 'touch';
        if (event.pointerId === down[1]) {
            program._daubPointSecondFinger(...placeOf(event), event.buttons !== 0);
        } else if (event.pointerId === down[0] || isHovering) {
            program._daubPoint(...placeOf(event), isHovering ? 0 : event.buttons);
        }
        wake();
    }

    /** @param {PointerEvent} event */
    function lose(event) {
        if (event.pointerId === down[1]) {
            program._daubPointSecondFinger(0, 0, false);
        } else if (event.pointerId === down[0] || down[0] === null) {
            program._daubLosePointer();
        }
        forget(event);
        wake();
    }

    /** @param {PointerEvent} event */
    function forget(event) {
        if (down.includes(event.pointerId)) down[down.indexOf(event.pointerId)] = null;
    }

    glass.addEventListener('pointerdown', (event) => {
        glass.setPointerCapture(event.pointerId);
        if (down.includes(null)) down[down.indexOf(null)] = event.pointerId;
        follow(event);
    });
    glass.addEventListener('pointermove', follow);
    glass.addEventListener('pointerup', (event) => {
        follow(event);
        forget(event);
    });
    glass.addEventListener('pointerleave', lose);
    glass.addEventListener('pointercancel', lose);
    glass.addEventListener('contextmenu', (event) => event.preventDefault());
    glass.addEventListener('wheel', (event) => {
        if (event.ctrlKey) return;  // zooms the page
        event.preventDefault();
        const isFine = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
        // A touchpad's small moves add up. A wheel's click is one notch, however far it scrolls.
        wheel -= Math.max(-1, Math.min(isFine ? event.deltaY / PIXELS_A_NOTCH : event.deltaY, 1));
        program._daubTurnWheel(Math.trunc(wheel));
        wheel %= 1;
        wake();
    }, {passive: false});

    return {
        releaseAll() {
            down.fill(null);
            program._daubLosePointer();
            program._daubPointSecondFinger(0, 0, false);
            wake();
        },
    };
}
