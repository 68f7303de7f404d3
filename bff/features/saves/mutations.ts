import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { savedSearchEndpoints, saveEndpoints } from '#domain/saves/contract.ts';
import { Activity } from '../activities/refs.ts';
import { SavedSearch } from './refs.ts';

commandMutation('activitySetSaved', {
  endpoint: saveEndpoints.set,
  returns: { activity: Activity },
});
commandMutation('savedSearchCreate', {
  endpoint: savedSearchEndpoints.create,
  returns: { savedSearch: SavedSearch },
});
commandMutation('savedSearchDelete', { endpoint: savedSearchEndpoints.delete, deletes: itsId });
