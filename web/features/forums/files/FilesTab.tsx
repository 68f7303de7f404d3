import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { LIMITS, MEGABYTE } from '#domain/platform/limits.ts';
import type { FilesTab_query$key } from '#web/__generated__/FilesTab_query.graphql.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { communitySearch } from '../../communities/search.ts';
import { FileRow } from './FileRow.tsx';

const fragment = graphql`
  fragment FilesTab_query on Query {
    forumFiles(
      filter: { communityId: $id, search: $search }
      page: $page
      first: $pageSize
      sortDirection: $sortDirection
    ) @required(action: THROW) {
      totalCount
      nodes {
        id
        ...FileRow_file
      }
    }
  }
`;

export function FilesTab({
  query,
  search,
}: {
  query: FilesTab_query$key;
  search: SearchOf<typeof communitySearch>;
}): ReactNode {
  const { t } = useTranslation('forums');
  const { forumFiles } = useFragment(fragment, query);
  return (
    <>
      <Filters>
        <TextFilter name="search" label={t('files.search')} value={search.search} />
      </Filters>
      <Results
        totalCount={forumFiles.totalCount}
        search={search}
        empty={t(search.search ? 'files.noHits' : 'files.empty')}
      >
        <Rows>
          {forumFiles.nodes.map((file) => (
            <FileRow key={file.id} file={file} />
          ))}
        </Rows>
      </Results>
      <Typography variant="body2" color="textSecondary">
        {t('files.limit', { megabytes: LIMITS.communityBytes / MEGABYTE })}
      </Typography>
    </>
  );
}
