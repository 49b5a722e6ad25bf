import { describe, expect, test } from 'vitest';
import { area, fails, passes, run, thing } from '../solve/steps/support';
import { corridor } from '../solve/support';

const MAP = corridor(
  '.*.s.n.GDSl.X',
  {
    '*': thing('gem'),
    s: thing('switch', { name: 'Brass Lever', targets: ['gate', 'lantern', 'way out'] }),
    n: thing('note', { text: 'It’s  under\nthe #2 MAT.' }),
    G: thing('door', { name: 'gate' }),
    S: thing('secret'),
    l: thing('lamp', { name: 'lantern' }),
    X: thing('exit', { name: 'way out' }),
  },
  { areas: [area('porch', [1, 1], [2, 1]), area('hall', [3, 1], [7, 1])] },
);

describe.each([
  ['open gate', 'use brass lever', 'door@8,1,0 is shut', 'door@8,1,0 is open'],
  ['open way out', 'use brass lever', 'exit@13,1,0 is shut', 'exit@13,1,0 is open'],
  ['open secret', 'use brass lever; use secret', 'secret@10,1,0 is shut', 'secret@10,1,0 is open'],
  ['on brass lever', 'use brass lever', 'switch@4,1,0 is off', 'switch@4,1,0 is on'],
  ['on lantern', 'use brass lever', 'lamp@11,1,0 is off', 'lamp@11,1,0 is on'],
  ['on gate', 'use brass lever', 'door@8,1,0 is off', 'door@8,1,0 is on'],
  ['in hall', 'forward 2', 'the player is in porch, at 1 1', 'the player is in hall, at 3 1'],
  ['gems 1', 'go to gem', 'the player has 0', 'the player has 1'],
  [
    'text "it\'s under the #2 mat"',
    'use note',
    'no text has been shown',
    'the last text was "It’s under the #2 MAT."',
  ],
])('expect %s', (check, steps, before, after) => {
  test('passes once it is so, and its "not" until then', () => {
    passes(MAP, `expect not ${check}; ${steps}; expect ${check}`);
  });

  test('says what is so instead', () => {
    expect(fails(MAP, `expect ${check}`)).toBe(`Expected ${check}, but ${before}.`);
    expect(fails(MAP, `${steps}; expect not ${check}`)).toBe(
      `Expected not ${check}, but ${after}.`,
    );
  });
});

test('of several things of one name, all must pass, and after "not" none', () => {
  const map = corridor('.D.D.');
  for (const check of ['open door', 'not open door']) fails(map, `use door@2,1,0; expect ${check}`);
  passes(map, 'expect not open door; use door; use door; expect open door');
});

test('only the last text counts', () => {
  const map = corridor('a...b', {
    a: thing('note', { text: 'One' }),
    b: thing('note', { text: 'Two' }),
  });
  passes(map, 'use note@1,1,0; use note@5,1,0; expect text two; expect not text one');
});

describe('a name', () => {
  test.each([
    'Brass Lever',
    'brass   lever # a comment',
    '"brass lever"',
    'the switch',
    'switch@4,1,0',
  ])('may be written %s', (name) => void passes(MAP, `use ${name}; expect open gate`));

  test('of the map wins over a kind', () => {
    const map = corridor('.D.a.', { a: thing('door', { name: 'door' }) });
    passes(map, 'use door; expect open door@4,1,0');
  });

  test('tells two things of one cell apart', () => {
    const lamps = [{ kind: 'lamp', on: false }, { kind: 'lamp' }];
    passes(
      corridor('.l', { l: { thing: lamps } }),
      'expect not on lamp@2,1,0; expect on lamp@2,1,0#2',
    );
  });

  test.each([
    ['go to hal', 'There is no thing or area "hal". Did you mean "hall"?'],
    ['use bras lever', 'There is no thing "bras lever". Did you mean "brass lever"?'],
    ['face gaet', 'Did you mean "gate"?'],
    ['push gaet east', 'Did you mean "gate"?'],
    ['use door@8,1', 'Did you mean "door@8,1,0"?'],
    ['use hall', 'There is no thing "hall".'],
    ['expect in gate', 'There is no area "gate".'],
    ['expect not open gaet', 'Did you mean "gate"?'],
    ['expect not on lantren', 'Did you mean "lantern"?'],
    ['expect not in porhc', 'Did you mean "porch"?'],
    ['expect not reachable porhc', 'Did you mean "porch"?'],
    ['expect not open lantern', '"lantern" is lamp@11,1,0, which is never open or shut.'],
    ['expect not on gem', 'which is never on or off.'],
    ['expect not room hall.json', 'This map is no game'],
    ['expect not picture a.png', 'Pictures are files'],
  ])('that is wrong fails, with or without "not": %s', (line, message) => {
    expect(fails(MAP, line)).toContain(message);
  });
});

test.each([
  ['expect opne gate', /Did you mean "open"/],
  ['expect not not open gate', /Unknown check "not"/],
  ['expect open', /Something is missing/],
  ['expect text ""', /Something is missing/],
  ['expect gems 1.5', /whole numbers/],
  ['expect picture a.jpg', /A picture is a PNG/],
  [`expect text ${'a'.repeat(2001)}`, /limit of 2,000 characters/],
])('a mistake in a check is found before anything runs: %#', (line, message) => {
  const { failure, ticks } = run(MAP, `forward 1; ${line}`);
  expect([failure!.cause, failure!.line, ticks]).toEqual(['script', 2, 0]);
  expect(failure!.message).toMatch(message);
});
