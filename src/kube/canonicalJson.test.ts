import { expect, test } from 'vitest';
import { canonicalJson, sameJson } from './canonicalJson';

test.each([
  { name: 'keys in another order', a: { x: 1, y: [{ z: 2 }] }, b: { y: [{ z: 2 }], x: 1 }, same: true },
  { name: 'an undefined field and none', a: { x: undefined }, b: {}, same: true },
  { name: 'null and undefined', a: null, b: undefined, same: true },
  { name: 'a null field and none', a: { x: null }, b: {}, same: false },
  { name: 'a null field and an undefined one', a: { x: null }, b: { x: undefined }, same: false },
  { name: 'a number and its text', a: { x: 1 }, b: { x: '1' }, same: false },
  { name: 'a longer list', a: [1], b: [1, null], same: false },
  { name: 'an empty list and an empty object', a: [], b: {}, same: false },
  { name: 'a field named __proto__ and none', a: JSON.parse('{"__proto__":{}}'), b: {}, same: false },
])('sameJson agrees with the text on $name', ({ a, b, same }) => {
  expect([sameJson(a, b), sameJson(b, a), canonicalJson(a) === canonicalJson(b)]).toEqual([same, same, same]);
});
