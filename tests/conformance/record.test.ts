import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Notes each call, and answers as a cluster whose namespace holds somebody's Deployment. */
const KUBECTL = `#!/bin/sh
echo "$*" >> "$(dirname "$0")/calls"
case "$1 $2" in
  'config view') echo '{"contexts":[{"context":{"cluster":"mock"}}]}' ;;
  'api-resources '*) printf 'configmaps\\ndeployments.apps\\n' ;;
  'get configmaps,deployments.apps') printf 'configmap/kube-root-ca.crt\\ndeployment.apps/shop\\n' ;;
  'get namespace') ;;
  *) exit 1 ;;
esac
`;

test('the recorder refuses a namespace that holds something, and only reads it', () => {
  const folder = mkdtempSync(join(tmpdir(), 'recorder-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'kubectl'), KUBECTL, { mode: 0o755 });
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import=tsx', join(import.meta.dirname, 'record.ts'), '--context=mock', '--namespace=team'],
    { encoding: 'utf8', env: { PATH: folder + delimiter + process.env.PATH, KUBECONFIG: join(folder, 'none') } },
  );
  expect(stderr).toBe('Refusing to record: namespace "team" is not empty. It holds\n  deployment.apps/shop\n');
  expect(status).toBe(1);
  const verbs = readFileSync(join(folder, 'calls'), 'utf8').match(/^\S+/gm);
  expect(new Set(verbs)).toEqual(new Set(['config', 'api-resources', 'get']));
});
