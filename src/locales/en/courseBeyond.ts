import { defineMessages } from '../catalogue';

/** Lessons 18 to 22. All but the titles are Markdown, and what is in backticks stays as Kubernetes spells it. */
export const courseBeyondMessages = defineMessages('courseBeyond', {
  'budgets.title': 'Disruption budgets',
  'budgets.text':
    'Before a node is repaired, it is **drained**: its Pods are evicted, and their replacements start elsewhere. A **PodDisruptionBudget** says how many Pods must stay up meanwhile.\n\nThis budget demands all 4 of 4. A rollout with `maxUnavailable` 1 starts at 5\u00a0s, and `node-2` is drained at 30\u00a0s.',
  'budgets.question': 'What is the fewest Pods that are ever available?',
  'budgets.explanation':
    'The rollout went down to 3. A Deployment deletes its Pods directly, and never asks the budget.\n\nThe drain does ask. The budget allows no disruption at all, so the drain is refused, and tries again every 5\u00a0s for ever.',
  'budgets.task': 'Let the drain finish, and keep a budget that protects the app.',
  'budgets.goal1': 'No Pod is left on `node-2`',
  'budgets.goal2': 'The budget allows exactly one disruption',
  'budgets.hint1': '`kubectl get pdb` shows the allowed disruptions: the healthy Pods minus `minAvailable`.',
  'budgets.hint2': 'Lower `minAvailable` by one, or add a replica.',
  'budgets.solution': 'With one Pod to spare, the drain evicts one at a time, and waits for each replacement.',

  'blue-green.title': 'Canary and blue/green',
  'blue-green.text':
    'For more control than a rolling update gives, run two Deployments behind one Service.\n\n`blue` has four Pods of the old version, and `green` is for the new one. Their Pods are labelled `version=blue` and `version=green`, and all have `app=web`, which is what the Service selects.',
  'blue-green.question': 'At 5\u00a0s `green` is scaled to one Pod. What share of the requests does it get?',
  'blue-green.explanation':
    'A Service spreads requests over Pods, and knows nothing of Deployments. One Pod in five gets a fifth. That is a **canary**.\n\nIn a **blue/green** release you switch everyone at once, by changing the selector of the Service. The old Pods keep running, so the way back is just as quick.',
  'blue-green.task':
    'Send all traffic to `green`, and keep `blue` standing by. One Pod can answer 20 of the 50 requests a second.',
  'blue-green.goal1': '`nginx:1.28` answers every request',
  'blue-green.goal2': '`blue` still has its 4 Pods',
  'blue-green.hint1': 'Scale `green` up first, and wait until its Pods are available.',
  'blue-green.hint2': 'Then run `kubectl set selector service/web app=web,version=green`.',
  'blue-green.solution': 'Grow first, switch second. No Pod starts or stops during the switch, so nothing fails.',

  'sets.title': 'DaemonSets and StatefulSets',
  'sets.text':
    'A **DaemonSet** runs one Pod on every node, such as a log agent. A **StatefulSet** gives its Pods fixed names (`db-0`, `db-1`, `db-2`) and updates them one at a time, from the highest down.\n\nBoth get a new image here. The one for `db` does not exist, so at 18\u00a0s it is undone.',
  'sets.question': 'How many of the three `db` Pods are available in the end?',
  'sets.explanation':
    'The undo fixed the template, but a StatefulSet waits for a broken Pod to be Ready before it replaces any, even that one. It will wait for ever.\n\nThe DaemonSet `agent` has not moved either. Its update strategy is `OnDelete`: a Pod is replaced only when someone deletes it.',
  'sets.task': 'Repair `db` and update `agent`. Neither may lose more than one Pod at a time.',
  'sets.goal1': 'All 3 `db` Pods are available',
  'sets.goal2': '`db` never has fewer than 2',
  'sets.goal4': '`agent` never has fewer than 2',
  'sets.hint1': 'Delete the broken `db` Pod. It comes back under the same name, from the present template.',
  'sets.hint2':
    'Delete the `agent` Pods one by one, or use `kubectl edit daemonset agent` to make its strategy `RollingUpdate`.',
  'sets.solution':
    'A stuck StatefulSet needs both the undo and the delete. The DaemonSet now updates itself, node by node.',

  'jobs.title': 'Jobs and CronJobs',
  'jobs.text':
    'A **Job** runs Pods until enough of them have succeeded, and then stops. `completions` is how many must succeed, and `parallelism` how many may run at once.\n\nA **CronJob** makes a Job on a schedule. The CronJob `report` runs every minute, but a report has grown to take two and a half minutes.',
  'jobs.question': 'What is the most reports that run at once?',
  'jobs.explanation':
    'By default, a CronJob does not care whether its last Job has finished. Its `concurrencyPolicy` can change that. `Forbid` starts no Job while one is running, and `Replace` stops the running one to start the next.',
  'jobs.task':
    'Run one report at a time, on the same schedule. Then switch to the Job `import`, whose six pieces of work go one by one, and speed it up.',
  'jobs.goal1': 'Never more than one report at once',
  'jobs.goal2': 'The first report finishes',
  'jobs.goal3': '`import` succeeds',
  'jobs.goal4': '`import` takes at most 30\u00a0s',
  'jobs.hint1': 'With `Replace`, would a report ever finish?',
  'jobs.hint2': 'For `import`, raise `parallelism`. Each piece takes a little over 10\u00a0s.',
  'jobs.solution': '`Forbid` lets each report finish. Three Pods at once do the import in two rounds.',

  'autoscaler.title': 'Apply against the autoscaler',
  'autoscaler.text':
    'A **HorizontalPodAutoscaler** watches how busy the Pods are, and rewrites the `replicas` of the Deployment to suit. As traffic grows, it takes this app from 1 Pod to 8.\n\nAt 62\u00a0s a pipeline ships a new image with `kubectl apply -f release.yaml`. That file also says `replicas: 2`.',
  'autoscaler.question': 'What is `replicas` one second after the apply?',
  'autoscaler.explanation':
    'Apply sets every field that the file names. Six Pods were deleted at the busiest moment, and the two that were left could not cope until the autoscaler looked again. Two owners of one field will always fight over it.',
  'autoscaler.task':
    'Ship the release without a failed request, whatever size the autoscaler has chosen. Edit `release.yaml`, then press **Replay**.',
  'autoscaler.goal2': '`nginx:1.28` answers every request in the end',
  'autoscaler.goal3': 'The applied file leaves `replicas` to the autoscaler',
  'autoscaler.hint1': 'A bigger number would be right today and wrong tomorrow.',
  'autoscaler.hint2': 'Delete the `replicas` line.',
  'autoscaler.solution':
    'A field that the file never names is left alone. Take care if the last applied file did name it: removing it then resets `replicas` to 1, once. `kubectl apply set-last-applied` avoids that.',
});
