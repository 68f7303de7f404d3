import ExpandIcon from '@mui/icons-material/ExpandMore';
import {
  Accordion,
  AccordionDetails,
  AccordionSummary,
  Button,
  Card,
  Stack,
  Typography,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { matcherOf } from '#domain/platform/words.ts';
import type { FaqPageQuery } from '#web/__generated__/FaqPageQuery.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { EmptyState } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { Markdown } from '#web/ui/Markdown.tsx';
import { Page } from '#web/ui/Page.tsx';
import type { faqSearch } from './search.ts';

const query = graphql`
  query FaqPageQuery @preloadable {
    faq @required(action: THROW) {
      id
      name {
        ...translated_text @relay(mask: false)
      }
      questions {
        id
        question {
          ...translated_text @relay(mask: false)
        }
        answer {
          ...translated_markdown @relay(mask: false)
        }
      }
    }
  }
`;

/** Nothing could open an answer of the prerendered page. */
const OPEN_WITHOUT_SCRIPTS = {
  '@media (scripting: none)': { '& .MuiCollapse-root': { height: 'auto', visibility: 'visible' } },
};

export function FaqPage({
  queryRef,
  search: { pattern, question: asked },
}: ScreenProps<FaqPageQuery, typeof faqSearch>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const language = useLanguage();
  const matches = matcherOf(pattern ?? '');
  const topics = usePreloadedQuery<FaqPageQuery>(query, queryRef)
    .faq.map(({ id, name, questions }) => ({
      id,
      name,
      questions: questions.filter(({ question, answer }) =>
        matches(`${question[language]}\n${answer[language]}`),
      ),
    }))
    .filter(({ questions }) => questions.length > 0);

  return (
    <Page
      title={t('common:pages.faq')}
      width="md"
      actions={<Button href="/contact">{t('faq.ask')}</Button>}
    >
      <Stack direction="row">
        <TextFilter name="pattern" label={t('faq.search')} value={pattern} />
      </Stack>
      {topics.length === 0 && <EmptyState text={t('faq.empty')} />}
      {topics.map(({ id, name, questions }) => (
        <Stack key={id} component="section" spacing={1.5}>
          <Typography variant="h2">{name[language]}</Typography>
          <Card sx={OPEN_WITHOUT_SCRIPTS}>
            {questions.map((each) => (
              <Accordion
                key={`${each.id}-${asked}`}
                id={each.id}
                defaultExpanded={each.id === asked}
                disableGutters
                elevation={0}
              >
                <AccordionSummary
                  expandIcon={<ExpandIcon />}
                  sx={{ typography: 'body1', fontWeight: 600 }}
                >
                  {each.question[language]}
                </AccordionSummary>
                <AccordionDetails>
                  <Markdown>{each.answer[language]}</Markdown>
                </AccordionDetails>
              </Accordion>
            ))}
          </Card>
        </Stack>
      ))}
    </Page>
  );
}
