import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { activityImportInput } from '#domain/spreadsheets/contract.ts';
import { TABLE_FORMATS } from '#domain/spreadsheets/vocabulary.ts';
import type { CatalogueImportDialogQuery } from '#web/__generated__/CatalogueImportDialogQuery.graphql.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import type { Option } from '#web/ui/options.ts';
import { Actions } from '#web/ui/Page.tsx';
import { ImportDialog } from './ImportDialog.tsx';

const query = graphql`
  query CatalogueImportDialogQuery {
    viewer {
      institutionId
    }
    communities(first: 100, filter: { scope: ActivityHosts }) @required(action: THROW) {
      nodes {
        id
        name
      }
    }
    institutions(first: 100) @required(action: THROW) {
      nodes {
        id
        name
      }
    }
  }
`;

const mutation = graphql`
  mutation CatalogueImportDialogMutation($input: ActivityImportInput!) {
    activityImport(input: $input) {
      report {
        isApplied
        problemCount
        codePage
        ...ImportReport_report
      }
      userErrors {
        code
        field
        params
      }
    }
  }
`;

const toOption = ({ id, name }: { id: string; name: string }): Option => ({
  value: id,
  label: name,
});

export function CatalogueImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['spreadsheets', 'activities']);
  // Each check invalidates the store, and these lists need not be fetched again for that.
  const { viewer, communities, institutions } = useLazyLoadQuery<CatalogueImportDialogQuery>(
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
      <ChoiceInput
        name="communityId"
        label={t('activities:fields.communityId')}
        options={communities.nodes.map(toOption)}
        required
      />
      {!viewer?.institutionId && (
        <ChoiceInput
          name="providerId"
          label={t('activities:fields.providerId')}
          options={institutions.nodes.map(toOption)}
          required
        />
      )}
    </ImportDialog>
  );
}
