import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { timetableEndpoints as endpoints } from '#domain/timetable/contract.ts';
import { Activity } from '../activities/refs.ts';
import { Meeting } from './refs.ts';

commandMutation('meetingAdd', { endpoint: endpoints.add, returns: { activity: Activity } });
commandMutation('meetingUpdate', { endpoint: endpoints.update, returns: { meeting: Meeting } });
commandMutation('meetingDelete', { endpoint: endpoints.delete, deletes: itsId });
commandMutation('meetingMoveAll', { endpoint: endpoints.move, returns: { activity: Activity } });
