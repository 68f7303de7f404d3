/* oxlint-disable relay/unused-fields -- the rule cannot see that `text[language]` reads them. */
import { graphql } from 'react-relay';

// Spread these with @relay(mask: false), wherever a text is kept in both languages.

export const translatedText = graphql`
  fragment translated_text on TranslatedText {
    en
    ro
  }
`;

export const translatedMarkdown = graphql`
  fragment translated_markdown on TranslatedMarkdown {
    en
    ro
  }
`;
