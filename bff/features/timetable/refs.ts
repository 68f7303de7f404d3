import { defineEntity } from '#bff/platform/schema/entity.ts';
import { timetableEndpoints } from '#domain/timetable/contract.ts';

export const Meeting = defineEntity('Meeting', timetableEndpoints.getByIds);
