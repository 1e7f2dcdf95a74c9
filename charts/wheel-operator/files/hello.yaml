apiVersion: wheel-operator.dev/v1beta1
kind: WheelBuild
metadata: {name: hello}
spec:
  pythonVersion: "3.12"
  build:
    image: docker.io/library/python:3.12-slim
    runAsUser: 1000
    script: |
      echo 'GREETING = "Hello"' > hello_wheel.py
      printf '[project]\nname = "hello-wheel"\nversion = "1.0"\n' > pyproject.toml
      python3.12 -m pip wheel --no-deps --wheel-dir "$WHEEL_DIR" .
  tests:
    - name: import
      gpus: 0  # Raise this to test on AMD GPUs.
      image: docker.io/library/python:3.12-slim
      runAsUser: 1000
      script: python3 -c 'import hello_wheel; print(hello_wheel.GREETING)'
