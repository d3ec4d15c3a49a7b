import { EditorPage, SHOP } from './editorPage';
import { expect, expectAccessible, test } from './fixtures';
import { button, playhead, seek, stage } from './playground';
import { TerminalPage } from './terminalPage';
import { workerNamed } from './workers';

test.use({ viewport: { width: 1440, height: 1400 } });

const CREATE = 'kubectl create deployment shop --image=shop:1.0 --replicas=2';

test('edits a line, recalls it, completes words and continues over lines', async ({ page }) => {
  const terminal = new TerminalPage(page);
  await terminal.open();
  await terminal.type('echo 部署x 好', 'ArrowLeft', 'ArrowLeft', 'Backspace');
  await terminal.type('é', 'Enter');
  await terminal.shows(/\$ echo 部署é 好\n部署é 好\n\$$/);
  await terminal.type('', 'ArrowUp', 'Control+w');
  await terminal.type('\\', 'Enter');
  await terminal.type('more', 'Enter');
  await terminal.shows(/\$ echo 部署é \\\n> more\n部署é more\n\$$/);
  await terminal.type('k rollo', 'Tab');
  await terminal.type('hi', 'Tab');
  await terminal.type('deployment/w', 'Tab', 'Enter');
  await terminal.shows(/\$ k rollout history deployment\/web\n[^]*REVISION/);
  await terminal.type('k rollout res', 'Tab', 'Control+c');
  await terminal.shows(/\nrestart +resume\n\$ k rollout res\^C\n\$$/);
  await terminal.input.press('Tab');
  await expect(terminal.input).not.toBeFocused();
  await expectAccessible(page);
});

test('reads the cluster at the playhead, and stays paused', async ({ page }) => {
  const terminal = new TerminalPage(page);
  await terminal.open();
  await seek(page, 6);
  await terminal.run('kubectl get deploy', /web +8\/10 +5 +8/);
  await seek(page, 1);
  await terminal.run('kubectl get deploy', /web +10\/10 +10 +10/);
  await expect(page.getByRole('main').getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('a paste becomes steps that one undo takes back', async ({ page }) => {
  const terminal = new TerminalPage(page);
  await terminal.openEmptyCluster();
  await terminal.run(
    `# first\n$ ${CREATE}\ndeployment.apps/shop created\n\n$ sleep 3\n$ kubectl scale deploy/shop --replicas=3  # more`,
    /^\$ kubectl create.*\n.* created\n\$ sleep 3\n\$ kubectl scale.*\n.* scaled\n\$$/,
  );
  await expect(stage(page).getByRole('button', { name: /^Pod / })).toHaveCount(3);
  await page.getByRole('region', { name: 'Timeline' }).getByRole('button', { name: /^Undo/ }).click();
  await expect(terminal.markers).toHaveCount(0);
  await terminal.run('kubectl get pods', /No resources found/);
});

test('a watch shows what a button does, until Ctrl+C or scrubbing ends it', async ({ page }) => {
  const terminal = new TerminalPage(page);
  await terminal.openEmptyCluster();
  await terminal.run(`${CREATE}\nkubectl rollout status deploy/shop`, /successfully rolled out/);
  await terminal.start('kubectl get pods -w | grep -v Running');
  await terminal.shows(/NAME/);
  await button(page, 'Restart Pods').click();
  await terminal.shows(/Pending[^]*ContainerCreating[^]*Terminating/);
  await terminal.input.press('Control+c');
  await terminal.run('echo $?', /\n130\n/);
  await terminal.start('watch kubectl get deploy');
  await terminal.shows(/^Every 2.0s: kubectl get deploy\n\nNAME.*\nshop/);
  await playhead(page).press('Home');
  await terminal.shows(/^\$ watch.*\n.*playhead was moved.*\n\$$/);
});

test('a command that blocks is a step at once, and a background job outlives it', async ({ page }) => {
  const terminal = new TerminalPage(page);
  await terminal.openEmptyCluster();
  await terminal.run('kubectl run slow --image=busybox -- sleep 3000\nkubectl wait --for=condition=Ready pod/slow');
  await terminal.run('kubectl get pods -w > log &', /\[1\] \d+/);
  await terminal.start('kubectl delete pod slow --grace-period=3000');
  await expect(page.getByTitle('kubectl delete pod slow --grace-period=3000').first()).toBeVisible();
  await terminal.input.press('Control+c');
  await terminal.run('jobs; cat log', /Running +kubectl get pods -w/, /slow +1\/1 +Terminating/);
  await page.getByRole('region', { name: 'Timeline' }).getByRole('button', { name: /^Undo/ }).click();
  await terminal.run('kill %1; kubectl get pods', /slow +1\/1 +Running/);
});

test('its files are the editor’s tabs, and kubectl edit waits for the editor', async ({ page }) => {
  const terminal = new TerminalPage(page);
  const editor = new EditorPage(page);
  await terminal.openEmptyCluster();
  await terminal.run(`cat > shop.yaml <<'EOF'\n${SHOP}EOF\nvi shop.yaml`, /open in the editor/);
  await expect(editor.lines).toContainText('shop:2.0');
  await editor.retype(6, 'replicas: 1');
  await terminal.run('kubectl apply -f shop.yaml\nkubectl get deploy', /shop +0\/1/);
  await terminal.start('kubectl edit deploy shop');
  await expect(editor.button('Save')).toBeVisible();
  await editor.pasteOverAll(
    SHOP.replace('replicas: 3', 'replicas: 4').replace('metadata:', 'metadata:\n  namespace: default'),
  );
  await editor.button('Save').click();
  await terminal.shows(/deployment.apps\/shop edited\n\$$/);
  await terminal.run('kubectl get deploy', /shop +\d\/4/);
});

test('text from the cluster cannot give the terminal orders', async ({ page }) => {
  const terminal = new TerminalPage(page);
  await terminal.openEmptyCluster();
  await terminal.run(
    `kubectl create configmap note --from-literal=a="$(printf '\\033[2Jgone')"\nkubectl get cm note -o jsonpath={.data.a}`,
    /created\n.*\n\^\[\[2Jgone\n\$$/,
  );
});

test('a loop that never waits can be stopped, and a dead worker is replaced', async ({ page }) => {
  const terminal = new TerminalPage(page);
  await terminal.openEmptyCluster();
  await terminal.start(`${CREATE}\necho busy; while true; do seq 2000 >/dev/null; done`);
  await terminal.shows(/\nbusy$/);
  await page.getByRole('button', { name: /^Stop/ }).click();
  await terminal.shows(/\^C\n\$$/);
  const worker = await workerNamed(page, 'terminal');
  await worker.evaluate(() => close());
  await terminal.start('kubectl get deploy -o name');
  await terminal.shows(/started again[^]*deployment.apps\/shop\n\$$/);
});

test('screen reader mode puts the rows where a screen reader finds them', async ({ page }) => {
  const terminal = new TerminalPage(page);
  await terminal.open();
  await terminal.input.press('Shift+Tab');
  await expect(button(page, 'Screen reader mode')).toBeFocused();
  await page.keyboard.press('Enter');
  await terminal.run('kubectl get deploy -o name');
  await expect(page.getByRole('listitem').filter({ hasText: 'deployment.apps/web' })).toHaveCount(1);
});
