import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { writeScenario } from '../scenario/file/scenarioYaml';
import { PROBE, rolling, workload } from '../scenario/starters/manifests';
import { STARTERS } from '../scenario/starters/starters';
import { report } from './report';

const folder = mkdtempSync(join(tmpdir(), 'report-'));
afterAll(() => rmSync(folder, { recursive: true }));

function reportOn(text: string, ...options: string[]): string {
  const path = join(folder, 'web.yaml');
  writeFileSync(path, text);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    expect(report([path, ...options])).toBe(0);
    return write.mock.calls.map(([chunk]) => chunk).join('');
  } finally {
    write.mockRestore();
  }
}

const WEB = workload({ spec: ['replicas: 4', rolling(1, 1)], container: [PROBE] });

test.each([
  { name: 'as written', text: WEB },
  { name: 'saved on Windows', text: `\ufeff${WEB.replaceAll('\n', '\r\n')}` },
  { name: 'with carriage returns alone', text: WEB.replaceAll('\n', '\r') },
  { name: 'among empty documents', text: `---\n---\n${WEB}---\n` },
])('gives the figures of a manifest $name', ({ text }) => {
  expect(JSON.parse(reportOn(text, '--json', '--timing', 'textbook', '--boot', '3', '--rps', '10'))).toEqual({
    workloads: [
      {
        kind: 'Deployment',
        name: 'web',
        outcome: 'complete',
        seconds: 6,
        minAvailable: 3,
        maxPods: 5,
        requests: { total: 100, failed: 0 },
      },
    ],
  });
});

test('says why a saved scenario stalls', () => {
  expect(reportOn(writeScenario(STARTERS.badImage))).toMatch(
    /^Deployment web: stalled.*Cause .*no-such-tag.*Deadline missed/s,
  );
});

test('prints no escape sequence from the file', () => {
  expect(reportOn(WEB.replace('nginx:1.27', '"\\e[31mnginx:1"'))).not.toContain('\x1b');
});

test.each([
  {
    name: 'a misspelt field',
    text: WEB.replace('replicas', 'replcas'),
    options: [],
    message: /web\.yaml, line 6: .*replicas/,
  },
  { name: 'a Markdown fence', text: `\`\`\`yaml\n${WEB}\`\`\`\n`, options: [], message: /line 1: These backticks/ },
  {
    name: 'a kind in wide letters',
    text: WEB.replace('Deployment', 'Ｄｅｐｌｏｙｍｅｎｔ'),
    options: [],
    message: /Did you mean “Deployment”/,
  },
  { name: 'a boot time that is no number', text: WEB, options: ['--boot', 'soon'], message: /--boot takes a number/ },
  { name: 'an unknown timing', text: WEB, options: ['--timing', 'fast'], message: /textbook or realistic/ },
  { name: 'a huge file', text: '#'.repeat(8_000_001), options: [], message: /2,000,000|2 MB/ },
])('refuses $name', ({ text, options, message }) => {
  expect(() => reportOn(text, ...options)).toThrow(message);
});

test('counts the Pod of a Job that takes no time', () => {
  const spec = '{ restartPolicy: Never, containers: [{ name: hello, image: busybox, command: [echo] }] }';
  const job = `apiVersion: batch/v1\nkind: Job\nmetadata: { name: hello }\nspec: { template: { spec: ${spec} } }\n`;
  const { workloads } = JSON.parse(reportOn(job, '--json', '--timing', 'textbook'));
  expect(workloads).toMatchObject([{ outcome: 'complete', seconds: 0, maxPods: 1 }]);
});
