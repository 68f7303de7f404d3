// The program of each worker process. A task that is not listed here cannot be run.
import { catalogueReading } from './features/activities/import/task.ts';
import * as assertions from './features/assertions/tasks.ts';
import { emblemDrawing } from './features/badges/tasks.ts';
import { attendanceReading } from './features/enrollments/spreadsheets/task.ts';
import * as files from './features/files/tasks.ts';
import { transcriptDrawing } from './features/transcripts/task.ts';
import { serveTasks } from './platform/workers/serve.ts';

serveTasks([
  catalogueReading,
  attendanceReading,
  emblemDrawing,
  transcriptDrawing,
  ...Object.values(assertions),
  ...Object.values(files),
]);
