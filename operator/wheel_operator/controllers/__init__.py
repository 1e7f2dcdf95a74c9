"""One controller per kind. Each has the shape that framework/controller.py describes."""
