// Runs a Python script under Pyodide with our wheel, as `python SCRIPT` would.

import { runWithGolf } from "../scripts/python.js";

await runWithGolf(process.argv[2]);
