# A Rollout Playground scenario
version: 1
title: Every part of format 1
timing: textbook
seed: 7
traffic:
  requestsPerSecond: 20
nodes:
  count: 4
  cpu: "2"
  memory: 8Gi
  pods: 110
apps:
  - image: "*"
    bootSeconds: 3
steps:
  - at: 5
    kubectl: apply -f shop.yaml
    files:
      - name: shop.yaml
        text: |
          apiVersion: apps/v1
          kind: Deployment
          metadata: { name: shop }
          spec:
            replicas: 4
            strategy:
              rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
            selector:
              matchLabels: { app: shop }
            template:
              metadata:
                labels: { app: shop }
              spec:
                containers:
                  - name: shop
                    image: shop:2
                    readinessProbe:
                      httpGet: { path: /, port: 80 }
  - wait: 20
  - load: 40
  - kubectl:
      - annotate
      - deploy/shop
      - note=ça marche
initial:
  name: shop.yaml
  text: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: { name: shop }
    spec:
      replicas: 4
      strategy:
        rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } # one at a time
      selector:
        matchLabels: { app: shop }
      template:
        metadata:
          labels: { app: shop }
        spec:
          containers:
            - name: shop
              image: shop:1
              readinessProbe:
                httpGet: { path: /, port: 80 }
workspace:
  - name: notes.txt
    text: |
      ロールアウト
