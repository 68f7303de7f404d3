import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { activityImportInput } from '#domain/spreadsheets/contract.ts';
import { TABLE_FORMATS } from '#domain/spreadsheets/vocabulary.ts';
import type { CatalogueImportDialogQuery } from '#web/__generated__/CatalogueImportDialogQuery.graphql.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { communityPicker } from '../communities/communityPicker.ts';
import { institutionPicker } from '../institutions/institutionPicker.ts';
import { ImportDialog } from './ImportDialog.tsx';

const query = graphql`
  query CatalogueImportDialogQuery {
    viewer {
      institutionId
    }
  }
`;

const mutation = graphql`
  mutation CatalogueImportDialogMutation($input: ActivityImportInput!) {
    activityImport(input: $input) {
      report {
        isApplied
        problemCount
        ...ImportReport_report
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function CatalogueImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['spreadsheets', 'activities']);
  // Each check invalidates the store, and this need not be fetched again for that.
  const { viewer } = useLazyLoadQuery<CatalogueImportDialogQuery>(
    query,
    {},
    { fetchPolicy: 'store-and-network' },
  );
  return (
    <ImportDialog
      title={t('catalogue.title')}
      intro={t('catalogue.intro')}
      mutation={mutation}
      schema={activityImportInput}
      values={{ communityId: null, providerId: null }}
      onClose={onClose}
    >
      <Actions>
        {TABLE_FORMATS.map((format) => (
          <Link
            key={format}
            component="a"
            href={`/spreadsheets/catalogue-template?format=${format}&language=${currentLanguage()}`}
            sx={{ mr: 2 }}
          >
            {t('catalogue.template', { format: format.toUpperCase() })}
          </Link>
        ))}
      </Actions>
      <PickerInput
        name="communityId"
        label={t('activities:fields.communityId')}
        source={communityPicker({ scope: 'ActivityHosts' })}
        required
      />
      {!viewer?.institutionId && (
        <PickerInput
          name="providerId"
          label={t('activities:fields.providerId')}
          source={institutionPicker}
          required
        />
      )}
    </ImportDialog>
  );
}
