import type { Page, Worker } from '@playwright/test';

/** Every worker starts from a blob, so it is known by its name, which is the path of its script. */
export async function workerNamed(page: Page, name: string): Promise<Worker> {
  for (const worker of page.workers()) {
    if ((await worker.evaluate(() => self.name)).includes(`/${name}.worker`)) return worker;
  }
  throw new Error(`The page has no ${name} worker.`);
}
