import { replayTests } from '../src/cli/vitest';

replayTests(import.meta.dirname);
