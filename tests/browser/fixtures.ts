import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** Fails any test in which a page throws or asks another origin for something. */
export const test = base.extend<{ otherOrigins: string[]; guard: void }>({
  /** Origins that a test serves itself, such as the host page of an embed. */
  otherOrigins: [[], { option: true }],
  guard: [
    async ({ context, baseURL, otherOrigins }, run) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().stack}`));
      context.on('request', (request) => {
        const url = new URL(request.url());
        if (/^(http|ws)/.test(url.protocol) && ![new URL(baseURL ?? '').origin, ...otherOrigins].includes(url.origin))
          faults.push(`Requested ${url.href}`);
      });
      await run();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
