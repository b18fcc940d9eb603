// The keyboard, and the buttons on the page. Each finger holds whatever is under it, so it can
// slide from one button to the next, and any number can be down at once.
'use strict';
/* exported listenToButtons */

/** In the order of `BoundKeys`, in host/desktop/key_bindings.h. */
const BOUND_KEYS = [
    'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'KeyW', 'KeyS', 'KeyA', 'KeyD',
    'KeyZ', 'Space', 'KeyX', 'KeyC', 'KeyV', 'Enter', 'NumpadEnter', 'Backspace',
];
/** In the order of `daub::Button`. */
const BUTTONS = ['Up', 'Down', 'Left', 'Right', 'A', 'B', 'X', 'Y', 'Start', 'Select'];
/** As in `daub::keys`. */
const TYPED_KEYS = new Map([
    ['Backspace', 0x08], ['Tab', 0x09], ['Enter', 0x0d], ['Escape', 0x1b], ['Delete', 0x7f],
]);

/**
 * @param {Program} program
 * @param {GameSettings} game
 * @param {() => void} wake
 */
function listenToButtons(program, game, wake) {
    const pad = byId('pad', HTMLElement);
    /** @type {Set<string>} */
    const keys = new Set();
    /** @type {Map<number, string[]>} the buttons under each finger */
    const fingers = new Map();

    /**
     * @param {string[]} names
     * @param {Set<string>} held
     */
    const bitsOf = (names, held) =>
        names.reduce((bits, name, bit) => (held.has(name) ? bits | (1 << bit) : bits), 0);

    function send() {
        const pressed = new Set([...fingers.values()].flat());
        for (const button of pad.querySelectorAll('[data-holds]')) {
            button.classList.toggle('down', pressed.has(button.getAttribute('data-holds') || ''));
        }
        program._daubHold(bitsOf(BOUND_KEYS, keys), bitsOf(BUTTONS, pressed));
        wake();
    }

    /** @param {KeyboardEvent} event */
    function type(event) {
        const hasCtrl = event.ctrlKey && !event.altKey;  // both are down for AltGr
        const letters = [...(hasCtrl ? event.key.toLowerCase() : event.key)];
        const key = letters.length === 1 ? letters[0].codePointAt(0) : TYPED_KEYS.get(event.key);
        if (key === undefined || event.metaKey) return;
        event.preventDefault();
        const isLetter = /^Key[A-Z]$/.test(event.code);
        program._daubType(key, hasCtrl, isLetter ? event.code.toLowerCase().charCodeAt(3) : 0);
        wake();
    }

    window.addEventListener('keydown', (event) => {
        // A switch that was reached with Tab keeps its own keys.
        if (event.target !== document.body && ['Space', 'Enter'].includes(event.code)) return;
        if (game.hasKeyboard) type(event);
        if (event.ctrlKey || event.altKey || event.metaKey) return;
        if (event.code === 'F1') {
            event.preventDefault();
            if (!event.repeat) byId('shows-marks', HTMLElement).click();
        } else if (BOUND_KEYS.includes(event.code)) {
            event.preventDefault();
            keys.add(event.code);
            send();
        }
    });
    window.addEventListener('keyup', (event) => {
        // macOS reports no other key's release while Command is down.
        if (event.key === 'Meta') keys.clear();
        keys.delete(event.code);
        send();
    });
    // A switch that was clicked leaves the keys with the game.
    window.addEventListener('click', (event) => {
        if (event.detail === 0) return;
        setTimeout(() => /** @type {HTMLElement} */ (document.activeElement).blur());
    });

    /** @param {PointerEvent} event */
    function follow(event) {
        const under = document.elementFromPoint(event.clientX, event.clientY);
        const names = under && under.getAttribute('data-holds');
        fingers.set(event.pointerId, names ? names.split(' ') : []);
        send();
    }

    pad.addEventListener('pointerdown', (event) => {
        pad.setPointerCapture(event.pointerId);
        follow(event);
    });
    pad.addEventListener('pointermove', (event) => {
        if (fingers.has(event.pointerId)) follow(event);
    });
    for (const name of /** @type {const} */ (['pointerup', 'pointercancel'])) {
        pad.addEventListener(name, (event) => {
            fingers.delete(event.pointerId);
            send();
        });
    }
    pad.addEventListener('contextmenu', (event) => event.preventDefault());

    return {
        releaseAll() {
            keys.clear();
            fingers.clear();
            send();
        },
    };
}
