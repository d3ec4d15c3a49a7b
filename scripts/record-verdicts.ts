/**
 * Asks the cluster that kubectl points at about every case in src/kube/recorded: `npm run record:verdicts`.
 * The cases are dry runs. The objects that update cases change are made in a new namespace, and deleted with it.
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { type FieldPath, valueAt } from '../src/kube/json';
import { kindInfo } from '../src/kube/kinds';
import { buildCase, readGroups, VERDICTS_FILE, type Verdict, type Verdicts } from '../src/kube/recorded/cases';
import type { KubeObject } from '../src/kube/types';

const NAMESPACE = 'recorded-verdicts';

function collectionUrl({ apiVersion, kind }: KubeObject): string {
  const { namespaced, plural } = kindInfo(kind);
  return `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}${namespaced ? `/namespaces/${NAMESPACE}` : ''}/${plural}`;
}

function ask(verb: 'create' | 'replace', url: string, body: unknown, at: FieldPath): Verdict {
  const { status, stdout, stderr } = spawnSync('kubectl', [verb, '--raw', url, '-f', '-'], {
    input: JSON.stringify(body),
    encoding: 'utf8',
  });
  if (status === 0) {
    const stored: unknown = JSON.parse(stdout, (key, value: unknown) =>
      key === 'managedFields' || key === 'resourceVersion' ? undefined : value,
    );
    return { stored: valueAt(stored, at) ?? null };
  }
  const message = stderr.replace(/^Warning: .*\n/gm, '').trimEnd();
  const causes = /^The \w+ ".*?" is invalid: (?:\n\* )?(.*)/s.exec(message)?.[1];
  return causes ? { invalid: causes.split('\n* ') } : { refused: message };
}

function create(base: KubeObject): KubeObject {
  const verdict = ask('create', collectionUrl(base), base, []);
  if (!('stored' in verdict)) throw new Error(`cannot create the ${base.kind}: ${JSON.stringify(verdict)}`);
  return verdict.stored as unknown as KubeObject;
}

execFileSync('kubectl', ['create', 'namespace', NAMESPACE]);
try {
  const verdicts: Verdicts = {};
  for (const { group, base, at = [], update, cases } of readGroups()) {
    const previous = update ? create(base) : undefined;
    const url = `${collectionUrl(base)}${update ? `/${base.metadata.name}` : ''}`;
    const answers = Object.entries(cases).map(([name, change]): [string, Verdict] => {
      const body = buildCase(previous ?? base, at, change);
      return [name, ask(update ? 'replace' : 'create', `${url}?dryRun=All&fieldValidation=Strict`, body, at)];
    });
    verdicts[group] = { previous, cases: Object.fromEntries(answers) };
    if (update) execFileSync('kubectl', ['delete', '--raw', url]);
  }
  writeFileSync(VERDICTS_FILE, `${JSON.stringify(verdicts, null, 1)}\n`);
} finally {
  execFileSync('kubectl', ['delete', 'namespace', NAMESPACE, '--wait=false']);
}
