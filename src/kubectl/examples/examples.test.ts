import { expect, test } from 'vitest';
import { TestTerminal } from '../testing';
import { CATALOGUE } from './catalogue';
import { exampleAt } from './examples';

test.for([...CATALOGUE.keys()])('%s is accepted, and is marked as built in', (path) => {
  const url = `https://k8s.io/examples/${path}`;
  expect(new TestTerminal().run(`apply -f ${url}`)).toMatchObject({
    text: expect.stringMatching(/^(\S+ created\n)+$/),
    exitCode: 0,
  });
  expect(exampleAt(url)).toMatch(/^# A built-in equivalent/);
});

test.for([
  'https://kubernetes.io/examples',
  'https://k8s.io/zh-cn/examples',
  'https://raw.githubusercontent.com/kubernetes/website/main/content/en/examples',
])('%s has the same files', (root) => {
  expect(exampleAt(`${root}/controllers/nginx-deployment.yaml`)).toContain('name: nginx-deployment');
});

test('any other URL gets the advice to paste the file', () => {
  const result = new TestTerminal().run('apply -f https://example.com/examples/controllers/nginx-deployment.yaml');
  expect(result).toMatchObject({ text: expect.stringContaining('Paste the file'), exitCode: 1 });
});
