import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { selectionEndpoints as endpoints } from '#domain/selection/contract.ts';
import { downloadSchema } from '#domain/spreadsheets/contract.ts';
import { Activity } from '../activities/refs.ts';

const download = { ref: valueType(downloadSchema) };

commandMutation('applicationExport', { endpoint: endpoints.exportTable, returns: { download } });
commandMutation('applicationExportFiles', {
  endpoint: endpoints.exportFiles,
  returns: { download },
});
commandMutation('activityFillPlaces', {
  endpoint: endpoints.fill,
  returns: { activity: Activity },
});
commandMutation('activityBeginNextEdition', {
  endpoint: endpoints.beginNextEdition,
  returns: { activity: Activity },
});
