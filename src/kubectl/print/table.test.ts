import { expect, test } from 'vitest';
import { TableWriter } from './table';

test('columns are three spaces apart and at least six wide, and the last is not padded', () => {
  expect(new TableWriter(true).writeRows([{ A: 1, NAME: 'a-long-name', LAST: 'x' }])).toBe(
    'A     NAME          LAST\n1     a-long-name   x\n',
  );
});

test('in a watch, the headings come once and a column never shrinks', () => {
  const writer = new TableWriter(true);
  const printed = ['Pending', 'ContainerCreating', 'Running'].map((STATUS) =>
    writer.writeRows([{ STATUS, AGE: '0s' }]),
  );
  expect(printed).toEqual(['STATUS    AGE\nPending   0s\n', 'ContainerCreating   0s\n', 'Running             0s\n']);
});

test('a cell keeps to one line, and cannot steer the terminal', () => {
  expect(new TableWriter(false).writeRows([{ A: '\u001b[2Jone\ntwo' }])).toBe('^[[2Jone...\n');
});
