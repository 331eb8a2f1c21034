"""What LangGraph needs and Pyodide lacks: threads, an event loop that can block, two modules."""
