/** Words around commands. Sentences are in lower case, with "§" for each code span. */
export const COMMAND_WORDS = {
  /** Stands where the name of a script or a package would. */
  placeholder:
    /(?:^|\/)(?:script|target|recipe|command|task|cmd|feature\d?|extra|group|env|module|(?:sub)?project|package|pkg|workspace|crate|[A-Z_]+)$/,
  /** Follows "make" or "just" in a sentence. */
  afterVerb: /^(?:sure|a|an|the|it|this|that|them|your|changes|use|one|do|like|is|to|and|or)$/,
  /** A comment that calls the lines below it examples. */
  exampleComment: /^#.*(?:\bexamples?\b|[示范範]例)/m,
  /** Leads up to an install that the reader is to run. */
  ordersInstall:
    /\b(?:use|run|with|using|add|install|set ?up)\b|\b(?:first|then),? $|^\W*$|[:：|] ?$|先|用|[运運执執]行|安[装裝]|添加/,
}
