import { defineMessages } from '../catalogue';

/** Lessons 11 to 17. All but the titles are Markdown, and what is in backticks stays as Kubernetes spells it. */
export const courseTroubleMessages = defineMessages('courseTrouble', {
  'bad-image.title': 'A bad image',
  'bad-image.text':
    'Someone types `nginx:1.82` for `nginx:1.28`. No such image exists, so the new Pods cannot start.\n\nA Deployment has a `progressDeadlineSeconds`: 600 by default, and 20 here. There are 4 replicas, and `maxSurge` and `maxUnavailable` are both 1.',
  'bad-image.question': 'The deadline passes. How many Pods are available after that?',
  'bad-image.choice1': '4: Kubernetes rolls back',
  'bad-image.choice2': '3: it stays stuck',
  'bad-image.choice3': '0: the Deployment shuts down',
  'bad-image.explanation':
    '**Nothing rolls back.** The Deployment only reports `ProgressDeadlineExceeded`, and keeps trying. `kubectl rollout status` then exits with code 1, which is how a CI pipeline finds out.\n\nThe deadline counts from the last progress, not from the start. A slow rollout that keeps moving never misses it.',
  'bad-image.task':
    'You are on call. Run `kubectl rollout status deploy/web; echo $?` to see what CI saw. Then find the cause, and get back to full strength.',
  'bad-image.hint1':
    '`kubectl get pods` shows which Pods are in trouble. `kubectl describe pod NAME` says why, under Events.',
  'bad-image.hint2': 'Go back with `kubectl rollout undo deploy/web`, or forward by setting the right image.',
  'bad-image.solution': 'The old ReplicaSet was still there, so the undo only has to scale it up again.',

  'undo.title': 'Undo, and undo again',
  'undo.text':
    'A Deployment keeps its old ReplicaSets, scaled to zero. They are its history, and `kubectl rollout undo` goes back to the previous one. It keeps 10 unless `revisionHistoryLimit` says otherwise, and you cannot undo to one that is gone.',
  'undo.question':
    'The app goes from `nginx:1.27` to `1.28` to `1.29`. Then someone runs undo twice. Which image is running in the end?',
  'undo.explanation':
    'The second undo undid the first. A revision that you go back to is renumbered as the newest, not copied, so the history now reads 1, 4, 5.\n\nIts CHANGE-CAUSE column is only the annotation `kubernetes.io/change-cause`. Commands are not recorded unless you pass the deprecated `--record`, and new revisions inherit the old text. Here all three claim to be the first release.',
  'undo.task': 'Get back to `nginx:1.27`, and record a cause that has the word `rollback` in it.',
  'undo.goal2': 'The change-cause says “rollback”',
  'undo.hint1': 'Run `kubectl rollout history deploy/web`. Add `--revision=1` to see what one revision holds.',
  'undo.hint2': 'Undo takes `--to-revision`. After it, use `kubectl annotate` with `--overwrite`.',
  'undo.solution': 'Annotate after the undo, because an undo brings back the cause of the old revision.',

  'pause.title': 'Pause and resume',
  'pause.text':
    'Three edits are on their way: a new image at 5\u00a0s, an environment variable at 10\u00a0s, and a memory limit at 15\u00a0s. Each is a command of its own.',
  'pause.question': 'How many new ReplicaSets do they make?',
  'pause.explanation':
    'Each edit started a rollout and abandoned the one before it.\n\nA **paused** Deployment accepts edits but starts no rollout until you resume it. Pausing in mid-rollout holds it where it is, with both versions serving. That is a **canary** by hand: some users try the new version while you watch.',
  'pause.task':
    'Ship the three edits as one revision. Then hold the rollout part-way for a while before you let it finish. Buttons and commands act at the playhead, so move it first.',
  'pause.goal1': 'Exactly one new revision',
  'pause.goal2': 'Both versions serve together for at least 15\u00a0s',
  'pause.hint1': 'Pause the rollout before 5\u00a0s, and resume it after 15\u00a0s.',
  'pause.hint2': 'Pause it again as soon as the new Pods appear. Resume about 25\u00a0s later.',
  'pause.solution':
    'The first pause gathers the edits, and the second holds the canary. A paused Deployment refuses an undo, so resume it first.',

  'no-room.title': 'No room',
  'no-room.text':
    'An extra Pod needs somewhere to run. Three Deployments ship at once, each with 3 replicas, `maxSurge` 1 and `maxUnavailable` 0.\n\nThe cluster has three machines, or **nodes**, of 2 CPUs each. Every `web` Pod **requests** 1.5 CPUs, which are set aside for it.',
  'no-room.question': 'How many Pods of the new `web` version become available?',
  'no-room.explanation':
    'No node has 1.5 CPUs free, so the new Pod stays **Pending**, and no old Pod may go until it is available.\n\nThe other two are stuck as well. `cache` has an **anti-affinity** rule of one Pod to a node. The namespace of `api` has a **quota** of three Pods, so its fourth is never even made.',
  'no-room.task':
    'Finish all three rollouts, with no more nodes, quota or looser rules. The menu above the picture switches between them.',
  'no-room.goal4': '`web` never has fewer than 2 Pods available',
  'no-room.hint1':
    '`kubectl describe pod` explains a Pending Pod. For one that was never made, try `kubectl describe rs -n team`.',
  'no-room.hint2': 'An old Pod has to leave first. In each Deployment, set `maxUnavailable` to 1 and `maxSurge` to 0.',
  'no-room.solution':
    'With no room to surge, let one Pod be unavailable, and its replacement takes its place. Under a quota, do not surge at all: each refusal makes the ReplicaSet wait longer before it tries again.',

  'terminating.title': 'More Pods than the ceiling',
  'terminating.text':
    'A deleted Pod is **Terminating** until its process ends. If it is still running after `terminationGracePeriodSeconds`, 30 by default, it is killed.\n\nThis app ignores the signal to stop, as many do by accident. It has 4 replicas and `maxSurge` is 1, so the ceiling is 5.',
  'terminating.question': 'What is the most Pods that exist at once?',
  'terminating.explanation':
    'The ceiling does not count Terminating Pods. The Deployment moved on as soon as each was deleted, and even reported success while all four were still there. They hold on to their CPU, memory and database connections until they are gone.',
  'terminating.task': 'The database takes connections from six Pods at most. Stay within that.',
  'terminating.hint1': 'Each old Pod has to be gone before the next one is deleted.',
  'terminating.hint2': 'Either shorten the grace period or slow the rollout down.',
  'terminating.solution':
    'A short grace period kills each Pod before the next is deleted. The real cure is an app that exits when it is told to.',

  'mid-rollout.title': 'Changes in mid-rollout',
  'mid-rollout.text':
    'A Deployment does not wait for one change to finish before it takes the next.\n\nThis one has 10 replicas, `maxSurge` 3 and `maxUnavailable` 2. A missing image leaves it stuck at 8 old Pods and 5 broken ones. Then traffic grows, and someone scales it to 15.',
  'mid-rollout.question': 'There is now room for 5 more Pods. How many Pods does the broken version have in the end?',
  'mid-rollout.explanation':
    'Scaling is **proportional**. The five are shared out by the size of each ReplicaSet: three to the old one, and two to the broken one. Kubernetes does not ask which of them works. So only 11 of your 15 are available.',
  'mid-rollout.task': 'The fix is ready as `nginx:1.28`. Get all 15 Pods onto it.',
  'mid-rollout.hint1': 'You need not undo first, or wait for the stuck rollout.',
  'mid-rollout.hint2': 'Run `kubectl set image deploy/web nginx=nginx:1.28`, and watch which Pods go first.',
  'mid-rollout.solution':
    'This is a **rollover**. Both earlier ReplicaSets now count as old, and the broken Pods go first, because losing them costs nothing.',

  'liveness.title': 'A probe that kills',
  'liveness.text':
    'A failed readiness probe only keeps traffic away. A failed **liveness probe** restarts the container. It is meant for an app that has hung.\n\nThis one checks every 5\u00a0s and gives up after 3 failures. The old version starts in 5\u00a0s. The new one is healthy, but takes 30\u00a0s to start.',
  'liveness.question': 'What becomes of the rollout?',
  'liveness.choice1': 'It finishes, slowly',
  'liveness.choice2': 'It never finishes',
  'liveness.explanation':
    'The probe cannot tell starting from hanging. It kills the app within 15\u00a0s, every time. After a few rounds Kubernetes waits longer and longer between tries, which shows as **CrashLoopBackOff**. The app logs no error. The clue is in the events of the Pod.',
  'liveness.task':
    'Let the new version start, but keep catching a hung app as quickly as now. Edit the YAML, then press **Replay**.',
  'liveness.goal2': 'No container is restarted',
  'liveness.hint1': 'A `startupProbe` holds the other probes back until it has passed once.',
  'liveness.hint2':
    'Copy the `livenessProbe` block, call the copy `startupProbe`, and raise its `failureThreshold` until it allows well over 30\u00a0s.',
  'liveness.solution':
    'Twelve tries, 5\u00a0s apart, give the app a minute to start. After that, the liveness probe takes over unchanged.',
});
