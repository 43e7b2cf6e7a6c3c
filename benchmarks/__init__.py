"""Measurements for docs/performance.md. They need Linux or macOS."""
