import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  rebind,
  ACTION_NAMES,
  DEFAULT_KEYS,
  bindingsWith,
  isRebindable,
  PAD_ACTIONS,
  PAD_BUTTONS,
  padBindingsWith,
} from '../../../../src/web/platform/input/bindings';
import { settingsFrom } from '../../../../src/web/platform/settings/fields';
import { SettingsStore } from '../../../../src/web/platform/settings/store';

const DEFAULTS = settingsFrom({});

function storageWith(text: string | null) {
  return { getItem: () => text, setItem: (_: string, value: string) => void (text = value) };
}
const read = (text: string) => new SettingsStore(() => storageWith(text)).current.value;

test('the defaults are calm', () => {
  expect(DEFAULTS).toMatchObject({
    headBob: false,
    reducedMotion: null,
    quality: null,
    scale: null,
  });
});

test.each(['', '{', 'null', '7', '[1]', '"a"', '{"keys":7}'])('%j gives the defaults', (text) => {
  expect(read(text)).toEqual(DEFAULTS);
});

test('a faulty field or key spoils no other', () => {
  const keys = { jump: ['ControlLeft'], use: ['KeyF'], pause: ['KeyQ'], back: 'KeyX' };
  const stored = { fov: 900, brightness: '2', quality: 'ultra', captions: true, keys };
  expect(read(JSON.stringify(stored))).toEqual({
    ...DEFAULTS,
    captions: true,
    keys: { use: ['KeyF'] },
  });
});

test('two tabs keep each other’s changes, and a newer version’s fields', () => {
  const storage = storageWith('{"version":2,"later":1}');
  const [one, other] = [new SettingsStore(() => storage), new SettingsStore(() => storage)];
  one.change({ fov: 100 });
  other.change({ muted: true });
  one.refresh();
  expect(one.current.value).toMatchObject({ fov: 100, muted: true });
  one.reset();
  expect(one.current.value).toEqual(DEFAULTS);
  expect(storage.getItem()).toBe('{"version":2,"later":1}');
});

test('with storage denied, changes last for the visit', () => {
  const store = new SettingsStore(() => {
    throw new Error('Denied');
  });
  store.change({ fov: 100 });
  store.change({ muted: true });
  expect(store.current.value).toMatchObject({ fov: 100, muted: true });
  expect(store.isKept.value).toBe(false);
});

test('a key that is taken moves, and an only key is swapped', () => {
  const usual = bindingsWith({});
  expect(rebind(usual, 'jump', 0, 'KeyE')).toEqual({ jump: ['KeyE'], use: ['Enter'] });
  expect(rebind(usual, 'jump', 0, 'KeyC')).toEqual({ jump: ['KeyC'], crouch: ['Space'] });
  expect(bindingsWith({ jump: ['KeyH'] })).toMatchObject({ jump: ['KeyH'], hint: [] });
});

test('however keys are rebound, each does one thing, and the last choice holds', () => {
  const actions = ACTION_NAMES.filter(isRebindable);
  const codes = actions.flatMap((action) => DEFAULT_KEYS[action]);
  const choice = fc.tuple(fc.constantFrom(...actions), fc.nat(1), fc.constantFrom(...codes));
  const check = fc.property(fc.array(choice, { maxLength: 30 }), (choices) => {
    let keys = {};
    for (const [action, slot, code] of choices) {
      keys = settingsFrom({
        keys: { ...keys, ...rebind(bindingsWith(keys), action, slot, code) },
      }).keys;
      expect(bindingsWith(keys)[action]).toContain(code);
    }
    const bound = Object.values(bindingsWith(keys)).flat();
    expect(new Set(bound).size).toBe(bound.length);
  });
  fc.assert(check, { seed: 1, numRuns: 40 });
});

test('every button of a gamepad begins with one action', () => {
  expect(Object.values(padBindingsWith({})).flat().sort()).toEqual([...PAD_BUTTONS].sort());
});

test('a faulty button spoils no other, and nothing stored takes the pause from Start', () => {
  const buttons = { jump: ['Start'], pause: ['A'], use: ['Y'], run: ['KeyQ'], map: 'B' };
  const stored = read(JSON.stringify({ buttons }));
  expect(stored).toEqual({ ...DEFAULTS, buttons: { use: ['Y'] } });
  expect(padBindingsWith(stored.buttons)).toMatchObject({ pause: ['Start'], use: ['Y'], hint: [] });
});

test('however buttons are rebound, each does one thing, and Start pauses', () => {
  const choice = fc.tuple(
    fc.constantFrom(...PAD_ACTIONS),
    fc.nat(1),
    fc.constantFrom(...PAD_BUTTONS),
  );
  const check = fc.property(fc.array(choice, { maxLength: 30 }), (choices) => {
    let buttons = {};
    for (const [action, slot, button] of choices) {
      buttons = settingsFrom({
        buttons: { ...buttons, ...rebind(padBindingsWith(buttons), action, slot, button) },
      }).buttons;
    }
    const bound = Object.values(padBindingsWith(buttons)).flat();
    expect(new Set(bound).size).toBe(bound.length);
    expect(padBindingsWith(buttons).pause).toEqual(['Start']);
  });
  fc.assert(check, { seed: 1, numRuns: 40 });
});
