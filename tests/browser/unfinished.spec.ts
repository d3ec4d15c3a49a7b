import type { Page } from '@playwright/test';
import { READY_MADE } from '../../src/experiments/compare/readyMade';
import { packLink } from '../../src/share/link';
import { EditorPage } from './editorPage';
import { expect, test } from './fixtures';
import { entry, expectPassed, goToTask, lessonPanel, openLessons, setExactly } from './lessonsPage';
import { button, chooseScenario } from './playground';
import { fillStorage } from './storage';
import { TerminalPage } from './terminalPage';

const leave = (page: Page): Promise<void> => lessonPanel(page).getByRole('button', { name: 'Lessons' }).click();

test('a lesson from a link comes back from a reload at each stage, with its edits and hints', async ({ page }) => {
  const course = { course: 1, title: 'Two', text: '', lessons: ['recreate', 'percentages'] };
  await page.goto(`./#${packLink({ kind: 'course', document: course })}`);
  await entry(page, 'Percentages and rounding').click();
  await page.getByRole('radio', { name: '12' }).check();
  await button(page, 'Lock in and watch').click();
  await page.reload();
  await expect(lessonPanel(page)).toContainText(/2 of 2.*Your prediction: 12/s);
  await button(page, 'Skip to the result').click();
  await page.reload();
  await expect(lessonPanel(page)).toContainText('Not quite');

  await button(page, 'Now fix it').click();
  await button(page, 'Show a hint').click();
  await setExactly(page, 'maxSurge', '1');
  await expect(page.getByRole('list', { name: 'Goals' })).toContainText('now 11');
  await button(page, 'Edit the YAML').click();
  const editor = new EditorPage(page);
  await editor.retype(1, 'apiVersion: apps/v1 # mine');
  await page.reload();
  await expect(page.getByRole('list', { name: 'Goals' })).toContainText('now 11');
  await expect(lessonPanel(page)).toContainText('Hint 1');
  await button(page, 'Edit the YAML').click();
  await editor.goToLine(1);
  await expect(editor.lines).toContainText('# mine');
});

test('unfinished steps wait for a later visit, and after Reset the lesson opens afresh', async ({ page, context }) => {
  await openLessons(page);
  await entry(page, 'A bad image').click();
  await goToTask(page);
  await new TerminalPage(page).run('kubectl rollout pause deploy/web', /paused/);
  await page.close();

  const later = await context.newPage();
  await openLessons(later);
  await entry(later, 'A bad image').click();
  await new TerminalPage(later).run('kubectl rollout resume deploy/web', /resumed/);
  await later.getByRole('region', { name: 'Timeline' }).getByRole('button', { name: 'Reset' }).click();
  await expect(later.getByRole('button', { name: /rollout resume/ })).toBeHidden();
  await leave(later);
  await entry(later, 'A bad image').click();
  await goToTask(later);
  await new TerminalPage(later).run('kubectl rollout undo deploy/web', /rolled back/);
  await expectPassed(later);
  await leave(later);
  await entry(later, 'A bad image').click();
  await expect(button(later, 'Lock in and watch')).toBeVisible();
});

test('closing a tab that has fallen behind does not undo what another did to the lesson', async ({ page, context }) => {
  const resume = async (): Promise<Page> => {
    const tab = await context.newPage();
    await openLessons(tab);
    await entry(tab, 'Percentages and rounding').click();
    return tab;
  };
  await openLessons(page);
  await entry(page, 'Percentages and rounding').click();
  await goToTask(page);
  await setExactly(page, 'maxSurge', '5');
  await expect(page.getByRole('list', { name: 'Goals' })).toContainText('now 15');

  const second = await resume();
  await expect(second.getByRole('list', { name: 'Goals' })).toContainText('now 15');
  await setExactly(second, 'maxSurge', '1');
  await expect(second.getByRole('list', { name: 'Goals' })).toContainText('now 11');
  await leave(second);
  await leave(page);
  await expect((await resume()).getByRole('list', { name: 'Goals' })).toContainText('now 11');
});

for (const [name, damaged] of Object.entries({ 'has no story': { title: 'Half' }, 'is not known': 'no-such-lesson' })) {
  test(`a stored place whose lesson ${name} gives way to the list of lessons`, async ({ page }) => {
    await page.addInitScript((place) => sessionStorage.setItem('rollout-playground:place', JSON.stringify(place)), {
      playing: { entries: [damaged], index: 0 },
    });
    await openLessons(page);
    await expect(entry(page, 'A bad image')).toBeVisible();
  });
}

test('a damaged lesson on the shelf does not take the others with it', async ({ page }) => {
  await page.addInitScript((shelf) => localStorage.setItem('rollout-playground:own-lessons', JSON.stringify(shelf)), {
    damaged: null,
    whole: { lesson: 1, title: 'Whole', text: '', scenario: READY_MADE.strategy[0] },
  });
  await openLessons(page);
  await expect(button(page, 'Edit Whole')).toBeVisible();
});

test('with storage full a lesson says so, and its tab still has the work', async ({ page }) => {
  await openLessons(page);
  await fillStorage(page);
  await entry(page, 'Percentages and rounding').click();
  await goToTask(page);
  await setExactly(page, 'maxSurge', '1');
  await expect(page.getByText('storage is blocked or full').first()).toBeVisible();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Goals' })).toContainText('now 11');
});

test('a drill keeps its paper, its steps and its clock until it is handed in', async ({ page }) => {
  await openLessons(page);
  await entry(page, 'A stuck rollout').click();
  await page.getByLabel('Paper number').fill('77');
  await button(page, 'Start the clock').click();
  const terminal = new TerminalPage(page);
  await terminal.run('kubectl create configmap mine', /created/);
  await page.clock.setFixedTime(Date.now() + 10 * 60_000);
  await expect(lessonPanel(page)).toContainText('The time is up');
  await page.reload();
  await expect(lessonPanel(page)).toContainText('The time is up');
  await terminal.run('kubectl get configmap mine -o name', /configmap\/mine/);
  await button(page, 'Finish and check').click();
  await expect(lessonPanel(page)).toContainText('77');
  await leave(page);
  await entry(page, 'A stuck rollout').click();
  await expect(button(page, 'Start the clock')).toBeVisible();
});

test('a lesson and a course that are being written survive a reload', async ({ page }) => {
  await openLessons(page);
  await button(page, 'Make a lesson from my scenario').click();
  await page.getByLabel('Title').fill('First wording');
  const asks = page.getByRole('switch', { name: 'Ask for a prediction' });
  const question = page.getByLabel('Question', { exact: true });
  await asks.check();
  await question.fill('Do requests fail?');
  await asks.uncheck();
  await page.reload();
  await asks.check();
  await expect(page.getByRole('textbox', { name: 'Question' })).toHaveValue('Do requests fail?');

  const back = page.getByRole('main').getByRole('button', { name: 'Lessons' });
  await back.click();
  await button(page, 'Put a course together').click();
  await page.getByLabel('Title').fill('Monday');
  await page.getByLabel('Add a lesson or drill').selectOption({ label: 'First wording' });
  await openLessons(page);
  await button(page, 'Edit First wording').click();
  await page.getByLabel('Title').fill('Second wording');
  await back.click();
  await button(page, 'Put a course together').click();
  await button(page, 'Open').click();
  await expect(page.getByRole('heading', { name: 'Monday' })).toBeVisible();
  await expect(entry(page, 'Second wording')).toBeVisible();
});

test('a lesson’s scenario that was replaced can be put back', async ({ page }) => {
  await openLessons(page);
  await button(page, 'Make a lesson from my scenario').click();
  await page.getByRole('navigation').getByRole('button', { name: 'Play' }).click();
  await chooseScenario(page, 'Recreate');
  await page.getByRole('navigation').getByRole('button', { name: 'Lessons' }).click();
  await button(page, 'Replace it with the one in Play').click();
  await expect(page.getByRole('main')).toContainText('Scenario: Recreate');
  await button(page, 'Put it back').click();
  await expect(page.getByRole('main')).toContainText('Scenario: A rolling update');
});

test('a comparison from a link keeps its edits and drafts through a reload, and is not saved as one’s own', async ({
  page,
}) => {
  const runs = READY_MADE.strategy.map((scenario) => ({ name: '', scenario }));
  await page.goto(`./#${packLink({ kind: 'comparison', document: { comparison: 1, title: 'Handed out', runs } })}`);
  const editor = new EditorPage(page);
  const change = page.getByRole('region', { name: 'Run B' }).getByRole('button', { name: /^Change/ });
  await change.click();
  await editor.enter('replicas', '7');
  await page.getByRole('radio', { name: 'YAML' }).check();
  await expect(page.getByRole('region', { name: 'Run B' })).toContainText('of 7');
  await editor.retype(1, 'apiVersion: apps/v1 # mine');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Run B' })).toContainText('of 7');
  await change.click();
  await page.getByRole('radio', { name: 'YAML' }).check();
  await editor.goToLine(1);
  await expect(editor.lines).toContainText('# mine');
  await button(page, 'Start over').click();
  await expect(page.getByRole('heading', { name: 'Compare rollouts side by side' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: 'Handed out' })).toBeVisible();
  await change.click();
  await page.getByRole('radio', { name: 'YAML' }).check();
  await editor.goToLine(1);
  await expect(editor.lines).toContainText('# mine');
  await page.reload();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Handed out');
});
