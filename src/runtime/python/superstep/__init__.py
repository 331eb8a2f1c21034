"""What runs beside a Python program: its host, its recorder and the adapters for Pyodide."""
