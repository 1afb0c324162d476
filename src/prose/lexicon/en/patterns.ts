export const KEEPS_ITS_ENDING =
  /(?:ss|us|sis|this|xis|dis|ous|thing|string|spring|^[bd]?u?ring|eed|embed|apply|reply|supply|^early|only|overly|logical|organi[sz]ed|alias|canvas|js|css|https)$/

export const SHORT_PLURAL = /(?<=^(?:pr|mr|id|ui|db))s$/

/** What the ending of a word suggests that it is. */
export const ENDINGS = { gerund: 'ing', participle: 'ed', adverb: 'ly', pluralOrFinite: 's' }

/** Phrases that take more than a word to know. */
export const PHRASES = {
  /** Says that a rule holds for its own part of the repository, or replaces another. */
  local:
    /\b(?:this|that) (?:package|folder|directory|module|service|app|crate|workspace|subproject|sub-project|library|component|subtree)\b|\boverrid(?:es?|ing)\b|\bhere\b|\bunlike\b|\btakes? precedence\b|\bsupersedes?\b/i,
  /** Says that the files of folders further down have the last word. */
  yielding:
    /\b(?:may|can) (?:be )?overrid|\b(?:nested|nearest|closest|closer|deeper|more specific)\b[^.]{0,60}\b(?:wins?|precedence|overrid)/i,
  /** Points at another page, or at something that is another thing in each place. */
  pointer: /^(?:see |refer |for (?:more|full|details)|more (?:details|info))|\bthis (?:file|document)\b|\bthese\b/i,
  /** Names a page or a skill for the agent to open. */
  routing: /(?<!\b(?:agents|claude|gemini))\.mdx?\b|\bskills?\b/i,
  /** Ends a lead-in whose items finish its sentence, as topics, purposes or conditions. */
  unfinishedLeadIn:
    /\b(?:(?<!sure |remember )to|when|if|for|of|on|about|by|with|covers?|includes?|ensures?|helps?|provides?)(?: you)?:$/i,
  /** Heads a list of what a thing has, brings or is yet to get. */
  showcase: /(?:^why|\b(?:benefits|advantages|key features|enables|next steps|backlog))[?:]?$/i,
  /** Heads a list that repeats rules on purpose. */
  recap:
    /\b(?:check ?list|reminders?|remember|recap|summary|takeaways?|tl;?dr|quick reference|cheat ?sheet|at a glance|definition of done|self-(?:check|review)|key (?:rules|points))\b/i,
  /** Marks the text that a generator wrote. */
  generated:
    /\b(?:auto-?)?generated (?:by|from|with|file)\b|\bauto-?generated\b.{0,40}\b(?:do not|don't) edit|\bdo not edit (?:this (?:file|copy)|directly|by hand|manually)|<!-- source: \.ruler\//i,
  thisFile: /this file/i,
  /** Insists on a procedure that it only names. */
  mandatoryProcedure:
    /\b(?:must|always) (?:follow|complete)(?: [\w'-]+){0,4} (?:procedure|process|steps|checklist|workflow)\b|\b(?:is|are) mandatory\b/i,
  /** Offers a skill for reading, and does not say to use it. The group is the skill's name. */
  offeredSkill: /\b(?:see|refer to) (?:the )?`?([a-z][\w:-]*)`? skill\b/i,

  /** In lower case, with "§" for a code span. */
  clauseBreak: /[;—]| - |\b(?:but|so|then|until|unless)\b|,(?! ?(?:§|$|or\b|and\b|nor\b))/,

  /** Makes a supposition of a version, a tool or a setting. */
  supposing: /\b(?:if|unless|whether|consider|mentions?)\b/i,
  /** Before a version: it is compared, or is that of some other machine. */
  otherEnvironment:
    /(?<!\b(?:built|based|written) )\b(?:on|in|for|under|before|after|from|than|below|like|to) +`?$|\b(?:ci|sdks?|docker\w*|images?|matrix|compat\w*|outputs?|browsers?|available)\b/i,
  /** Before a version: the reader is to keep away from it. */
  avoiding: /\b(?:skip|ignore|avoid|disregard|reject|exclude|omit)\b[^.;]*$/i,
  /** After a version: it says which features are meant. */
  featuresAfter:
    /^(?:['’]s)?[ -](?:(?:new|only|specific) )?(?:APIs?|features?|syntax|idioms?)\b(?! (?:server|service|backend|routes))/i,
  /** After a version: the project only works with it. */
  compatibilityAfter: /^[^.,;(]{0,24}compatibility/,
  /** Before a version: it is the project's own. */
  ownVersion: /\b(?:(?:current|project|package|workspace|crate|app)|(?:now|currently) at)\s+version\b/i,
  /** Beside a tool: it is one of several, or a likeness. */
  alternatives: /\b(?:or|etc|either|compatible|style|defaults?|equivalent|similar|supports?|detects?|central)\b/i,
  /** Above a tool: the product works with it. */
  supporting: /\b(?:support(?:s|ed)|detect\w*|integrations|adapters|presets|backends)\b/i,
  /** Names text that no formatter of source code governs. */
  notCode:
    /\b(?:commits?|subject|first line|body|title|markdown|mdx?|prose|docs|documentation|changelog|docstrings?|comments?|templates?)\b/i,
}
