import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decode } from '../decode';
import { applyDefaults } from '../defaults';
import { valueAt } from '../json';
import { isKind, type KubeObject } from '../types';
import { validate } from '../validate';
import { buildCase, readGroups, VERDICTS_FILE, type Verdicts } from './cases';

const verdicts: Verdicts = JSON.parse(readFileSync(VERDICTS_FILE, 'utf8'));
const UID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const SOME_UID = '00000000-0000-0000-0000-000000000000';

/** What storage, allocators and admission add. Those are the engine's business. */
const ADDED: Record<string, string[]> = {
  Pod: ['serviceAccount', 'serviceAccountName', 'tolerations', 'priority', 'preemptionPolicy'],
  Service: ['clusterIP', 'clusterIPs', 'nodePort'],
};

function comparable(value: unknown, { kind }: KubeObject, isWhole: boolean): unknown {
  const ignored = [
    ...(ADDED[kind] ?? []),
    ...(isWhole ? ['uid', 'creationTimestamp', 'generation', 'namespace', 'status'] : []),
  ];
  const text = JSON.stringify(value, (key, item) => (ignored.includes(key) || item === null ? undefined : item));
  return JSON.parse(text.replace(UID, SOME_UID));
}

/** The one step between defaults and validation that validation depends on. */
function giveJobItsSelector(job: KubeObject): void {
  if (!isKind(job, 'Job')) return;
  const { name, uid } = Object.assign(job.metadata, { uid: SOME_UID });
  if (job.spec.manualSelector) return;
  const selected = { 'batch.kubernetes.io/controller-uid': uid };
  const labels = { ...selected, 'batch.kubernetes.io/job-name': name, 'controller-uid': uid, 'job-name': name };
  job.spec.template.metadata = { labels: { ...labels, ...job.spec.template.metadata?.labels } };
  job.spec.selector = { matchLabels: { ...job.spec.selector?.matchLabels, ...selected } };
}

/** kubectl sorts the keys of a file before it sends them, and the recorded requests were sent as written. */
function sortedFields(message: string): string[] {
  return message.split(/(?:strict decoding error:|,) /).sort();
}

describe.each(readGroups())('$group', ({ group, base, at = [], cases }) => {
  const { previous: stored, cases: answers } = verdicts[group];

  test.each(Object.entries(cases))('%s', (name, change) => {
    const answer = answers[name];
    const input = buildCase(stored ?? base, at, change);
    if ('refused' in answer) {
      const refusal = Promise.resolve().then(() => decode(input));
      const real = sortedFields(answer.refused.replace('Error from server (BadRequest): ', ''));
      return expect(refusal.catch((error: Error) => sortedFields(error.message))).resolves.toEqual(real);
    }

    const previous = stored && decode(stored);
    const object = decode(input);
    applyDefaults(object, previous);
    if (!previous) giveJobItsSelector(object);
    const errors = validate(object, previous).map(({ path, text }) => `${path}: ${text}`.trimEnd());
    expect(comparable(errors, base, false)).toEqual(comparable('invalid' in answer ? answer.invalid : [], base, false));
    if ('stored' in answer) {
      const isWhole = at.length === 0;
      expect(comparable(valueAt(object, at), base, isWhole)).toEqual(comparable(answer.stored, base, isWhole));
    }
  });
});
