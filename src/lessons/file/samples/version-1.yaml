lesson: 1
title: Full strength
text: A rolling update may take Pods away **before** their replacements are ready.
question:
  text: What is the fewest Pods that are ever available?
  measure: minAvailable
  choices: [{ is: 4 }, { is: 3 }, { atMost: 2, text: Fewer than that }]
  explanation: The floor is `replicas - maxUnavailable`.
task:
  text: Roll out at full strength, with one extra Pod at most.
  controls: [maxSurge, maxUnavailable]
  goals:
    - { measure: minAvailable, atLeast: 4 }
    - { measure: maxPods, atMost: 5 }
    - { measure: outcome, is: complete }
  hints:
    - Which setting decides the floor?
  solution:
    text: Now an old Pod goes only when its replacement is available.
    settings: { maxUnavailable: 0 }
scenario:
  version: 1
  timing: textbook
  apps: [{ image: "*", bootSeconds: 5 }]
  steps:
    - { at: 5, kubectl: set image deploy/web nginx=nginx:1.28 }
  initial:
    text: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: web }
      spec:
        replicas: 4
        selector: { matchLabels: { app: web } }
        template:
          metadata: { labels: { app: web } }
          spec:
            containers:
              - name: nginx
                image: nginx:1.27
                readinessProbe: { httpGet: { port: 80 } }
