import { defineMessages } from '../catalogue';

/** Lessons 1 to 10. All but the titles are Markdown, and what is in backticks stays as Kubernetes spells it. */
export const courseBasicsMessages = defineMessages('courseBasics', {
  'self-healing.title': 'Deployment, ReplicaSet, Pod',
  'self-healing.text':
    'A **Pod** is one running copy of your app. Each circle in the picture is one, and a tick means that it is **available** to users.\n\nYou rarely make Pods yourself. You write a **Deployment**, which says what to run and how many copies you want: its `replicas`. The Deployment makes a **ReplicaSet**, whose only job is to keep that many Pods. Here there are three.',
  'self-healing.question': 'At 10\u00a0s someone deletes one of the Pods. How many are available in the end?',
  'self-healing.explanation':
    'The ReplicaSet counted two, wanted three, and made a new Pod with a new name. The deleted one never comes back. Kubernetes works this way throughout: it compares what you asked for with what exists, and closes the gap.',
  'self-healing.task':
    'While the new Pod was starting, only two could answer users. This app needs three at all times. Make it survive the loss of one Pod.',
  'self-healing.goal2': 'No more than 4 Pods in the end',
  'self-healing.hint1': 'A replacement takes a few seconds to start, so a spare must already be running.',
  'self-healing.hint2': 'Move the `replicas` slider. The same story is replayed with your value.',
  'self-healing.solution': 'With four replicas, three are left when one is deleted.',

  'triggers.title': 'What starts a rollout',
  'triggers.text':
    'A Deployment holds a **Pod template**: the image, environment variables and resources that its Pods are made from. To run something different, it makes a new ReplicaSet and moves over to it. That move is a **rollout**, and each version of the template is a **revision**.\n\nThis app also reads a greeting from a **ConfigMap**, a separate object that holds settings.',
  'triggers.question':
    'Someone sets an environment variable, then scales from 3 Pods to 4, then edits the ConfigMap. How many rollouts start?',
  'triggers.explanation':
    'Only a change to the template starts one: a new image, variable or resource limit. Scaling just resizes the ReplicaSet. The ConfigMap is outside the template, so nothing happened, and the Pods still have the greeting that they read when they started.',
  'triggers.task': 'Get the new greeting into every Pod, without failing a request.',
  'triggers.goal1': '4 available Pods that were made after the edit',
  'triggers.hint1': 'Only a container that starts after the edit reads the new value.',
  'triggers.hint2':
    '`kubectl rollout restart` starts a rollout with nothing else changed. The **Restart Pods** button runs it.',
  'triggers.solution': 'A restart writes the time into the template. That is a change, so an ordinary rollout follows.',

  'labels.title': 'Labels: release and adopt',
  'labels.text':
    'A ReplicaSet keeps no list of its Pods. It finds them by their **labels**, which are tags such as `app=web`. The labels that it looks for are its **selector**.\n\nA **Service** is the one address that users call. It too has a selector, and shares the requests among the Pods that match.',
  'labels.question':
    'There are three Pods. At 5\u00a0s the label of one is changed to `app=debug`. How many Pods exist in the end?',
  'labels.explanation':
    'The ReplicaSet let go of the Pod that no longer matched, counted two, and made another. The released Pod runs on with no owner and no traffic. That is a handy way to set a misbehaving Pod aside and study it.',
  'labels.task':
    'You have studied it, and it is fine. Give it back to the ReplicaSet, so that the original three Pods are the only ones left.',
  'labels.goal2': 'The replacement Pod is gone',
  'labels.hint1': 'Find it in the terminal with `kubectl get pods --show-labels`.',
  'labels.hint2':
    'A ReplicaSet adopts any matching Pod that has no owner. Try `kubectl label pod NAME app=web --overwrite`.',
  'labels.solution': 'The ReplicaSet adopts the Pod, counts four, and deletes one: here, the youngest.',

  'floor-and-ceiling.title': 'A first rolling update',
  'floor-and-ceiling.text':
    'A **rolling update** swaps old Pods for new ones a few at a time, so that the app stays up. Two settings steer it.\n\n`maxSurge` is how many extra Pods may exist. `replicas + maxSurge` is the **ceiling**.\n\n`maxUnavailable` is how many may be missing. `replicas − maxUnavailable` is the **floor**.',
  'floor-and-ceiling.question':
    'There are 4 replicas, and both settings are 1. A new image ships at 5\u00a0s. What is the fewest Pods that are ever available?',
  'floor-and-ceiling.explanation':
    'The Deployment uses all the room that you give it. It adds new Pods up to the ceiling, removes old ones down to the floor, and waits. Each new Pod that becomes available lets one more old Pod go. Go back and step through it with **Next decision**. The box under the Pods gives the reason for each move.',
  'floor-and-ceiling.task':
    'Traffic is heavy today, and the cluster has room for only one extra Pod. Roll out at full strength.',
  'floor-and-ceiling.hint1': 'The floor must be 4, and the ceiling 5.',
  'floor-and-ceiling.hint2': 'Set `maxUnavailable` to 0.',
  'floor-and-ceiling.solution':
    'Now an old Pod goes only when its replacement is available. It is safer, and takes twice as long.',

  'percentages.title': 'Percentages and rounding',
  'percentages.text':
    '`maxSurge` and `maxUnavailable` can be percentages of `replicas`. Both are 25% unless you say otherwise.\n\nBut 25% of 10 is two and a half Pods, and Kubernetes has to round.',
  'percentages.question': 'With 10 replicas and both settings at 25%, what is the most Pods that exist at once?',
  'percentages.explanation':
    'Both round towards more Pods. `maxSurge` rounds up to 3, so the ceiling is 13. `maxUnavailable` rounds down to 2, so the floor is 8.\n\nYou may not set both to 0. No Pod could be added and none removed, so the API refuses it. If both only *round* to 0, Kubernetes lets one Pod be unavailable.',
  'percentages.task':
    'Your licence allows 10 copies of this app, and you need 9 of them working. Try 0 and 0 on the way.',
  'percentages.hint1': 'With no surge, an old Pod has to go before a new one can come.',
  'percentages.hint2': 'Set `maxSurge` to 0, and `maxUnavailable` to anything that comes to one Pod.',
  'percentages.solution': 'The ceiling is 10 and the floor is 9, so one Pod is replaced at a time.',

  'duration.title': 'How long it takes',
  'duration.text':
    'A rollout moves in waves. It starts as many new Pods as it may, waits until they are available, and starts the next lot.\n\nThis app takes 5\u00a0s to start. It has 8 replicas, `maxSurge` is 1 and `maxUnavailable` is 0.',
  'duration.question': 'How long does the rollout take?',
  'duration.explanation':
    'A wave is `maxSurge + maxUnavailable` Pods, here just one. Eight waves of 5\u00a0s make 40\u00a0s.\n\nAt the other extreme, a `maxSurge` of 100% does it in one wave, but needs room for twice the Pods. You pay for speed in spare room or in lost capacity.',
  'duration.task': 'Make it four times as fast. You have room for three extra Pods, and can do without one.',
  'duration.hint1': '10\u00a0s is two waves. How many Pods must be in each?',
  'duration.hint2': 'Both settings add to the wave. Use all that you are allowed of each.',
  'duration.solution': '3 + 1 is four Pods a wave, so eight Pods take two waves.',

  'recreate.title': 'Recreate',
  'recreate.text':
    'Sometimes two versions must never run together. Say that the new one changes the database in a way that the old one cannot read.\n\nThis Deployment uses the usual strategy, `RollingUpdate`.',
  'recreate.question': 'Is there a time when both versions answer requests?',
  'recreate.choice1': 'No, traffic switches all at once',
  'recreate.choice2': 'Yes, for some seconds',
  'recreate.explanation':
    'A rolling update overlaps the versions by design: that is how it stays up.\n\nThe other strategy, `Recreate`, stops every old Pod, waits until all have ended, and only then starts new ones. In between, nobody answers.',
  'recreate.task': 'Never let the two versions serve together. Then see what that costs your users.',
  'recreate.hint1': 'A rolling update always starts new Pods while old ones are still there.',
  'recreate.hint2': 'Switch the strategy to `Recreate`.',
  'recreate.solution':
    'The red part of the chart is the price: an outage that lasts until the first new Pod is up. If the new version is broken, it lasts until you notice.',

  'readiness.title': 'Running is not Ready',
  'readiness.text':
    'A Pod is **Running** once its process has started. It is **Ready** when Kubernetes thinks that it can take requests. Only Ready Pods get traffic, and only they let a rollout move on.\n\nThis app needs 8\u00a0s to start listening. Its manifest does not tell Kubernetes how to check on it.',
  'readiness.question': '`maxUnavailable` is 0, so four Pods are Ready throughout. Do any requests fail?',
  'readiness.choice1': 'No, none',
  'readiness.choice2': 'Yes, some fail',
  'readiness.explanation':
    'With nothing to check, Kubernetes calls a Pod Ready as soon as it runs. The rollout raced through, removed every working Pod, and sent users to an app that was not listening yet. All the while, the Deployment reported full health.',
  'readiness.task': 'Ship the same version without failing a request.',
  'readiness.hint1': '`minReadySeconds` slows the rollout down, but a Ready Pod still gets traffic.',
  'readiness.hint2': 'A **readiness probe** asks the app again and again whether it can serve. Turn it on.',
  'readiness.solution':
    'Now a Pod is Ready only when it answers. The rollout takes longer, because it waits for the app.',

  'pre-stop.title': 'The last failed requests',
  'pre-stop.text':
    'This Deployment does everything right so far. It has a readiness probe, and `maxUnavailable` is 0.\n\nTo stop a Pod, Kubernetes sends its process the signal **SIGTERM**. This app exits the moment that it gets one.',
  'pre-stop.question': 'Users send 50 requests a second. How many fail during the rollout?',
  'pre-stop.choice1': 'None',
  'pre-stop.choice2': 'A few dozen',
  'pre-stop.choice3': 'Hundreds',
  'pre-stop.explanation':
    'Two things start together when a Pod is deleted: the app is told to stop, and every node is told to stop sending it requests. The app is quicker. For most of a second, requests go to a Pod that has already stopped. That is one red sliver in the chart for each old Pod.',
  'pre-stop.task': 'Get rid of the last failures.',
  'pre-stop.hint1': 'More Pods do not help. The old one has to keep answering a little longer.',
  'pre-stop.hint2': 'A `preStop` hook runs before SIGTERM is sent. Let it sleep.',
  'pre-stop.solution':
    'The Pod serves on through the sleep, while the nodes catch up. A hook protects only Pods that already have it, so the rollout that adds it still drops requests.',

  'min-ready.title': 'A version that crashes late',
  'min-ready.text':
    'The next version has a bug. It starts, passes its readiness probe, and crashes 20\u00a0s after it started.\n\nThere are 4 replicas and `maxUnavailable` is 0, so the floor is 4.',
  'min-ready.question': 'What is the fewest Pods that are ever available?',
  'min-ready.choice1': '4, the floor',
  'min-ready.choice2': '3',
  'min-ready.choice3': '2 or fewer',
  'min-ready.explanation':
    'The rollout was over before the first crash, and the old Pods were gone. The floor limits only what the Deployment removes. It cannot keep Pods alive.\n\n`minReadySeconds` adds a trial period. A new Pod counts as **available** only when it has been Ready for that long without a break.',
  'min-ready.task': 'You cannot fix the bug today. Make the rollout stop by itself, before it costs you an old Pod.',
  'min-ready.goal2': 'The rollout stalls',
  'min-ready.hint1': 'The trial has to last until after the crash.',
  'min-ready.hint2':
    'A Pod is Ready about 5\u00a0s after it starts, so it looks healthy for about 15\u00a0s. Set `minReadySeconds` above that.',
  'min-ready.solution':
    'No new Pod survives the trial, so no old Pod is removed. Pods on trial do get traffic, so a few requests still fail when they crash.',
});
