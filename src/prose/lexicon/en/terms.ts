/** Classes of meanings: each word stands for its synonyms too, in both languages. */
export const TERMS = {
  /** Carries no meaning of its own beside its object. */
  lightVerb: `use make run do keep put call follow get give set need apply leave carry contain take hold find come
    require`,
  /** Writers add it or leave it out without changing the rule. */
  stopWord: `code git direct first yourself project repository statement instance usage pattern thing away free
    actual new silent proactively`,
  /** Deals with a thing without choosing it: "remove `any`" does not use `any`. */
  remedy: `delete replace split search check flag fix reduce refactor report reject document migrate convert
    translate upgrade downgrade switch review detect clean_up rewrite disable ignore read look watch warn eliminate
    extract rename move revert prevent audit scan identify explain justify mark consider`,
  /** With it a Chinese subject needs no "must" to give an order. */
  prescribing: `use make put keep follow name reply`,
  /** Stands before a verb without being its subject. */
  adverb: `direct manual automatic first re`,
  choosing: `use choose prioritize prioritise`,
  using: `use run call import pass set`,
  editing: `edit update`,
  adding: `make put store`,
  keeping: `keep`,
  leaving: `leave`,
  skipping: `skip`,
  /** Opens a condition in English, and closes it in Chinese. */
  time: `before after`,
  before: `before`,
  directly: `direct`,
  byHand: `direct manual`,
  unasked: `automatic`,
  asking: `ask approve`,
  /** To forbid it takes for granted that its object is there. */
  presupposing: `edit duplicate reimplement skip forget delete rename import`,
  /** After "never … without" it is asked for. */
  precondition: `run read update`,
  existing: `existing establish`,
  proper: `proper careful appropriate suitable adequate best_practice good_practice`,
  thinking: `think`,
  making: `make`,
  improving: `improve`,
  consent: `ask approve request tell told instruct user`,
  aroundAsking: `ask approve user get check first wait stop explicit seek request maintainer`,
  /** Says only what kind of thing a name is. */
  container: `file folder command script flag option method function`,
  /** Holds for all of an agent's work, so it narrows no ban. */
  everywhere: `local`,
  /** A kind of thing that may well have an answer of its own, so that naming it narrows a choice. */
  part: `document markdown readme test script config component page route api endpoint database table column query
    log comment docstring commit message subject body pr issue changelog fixture example template migration schema
    service worker plugin package module library application site server hook style email error ui text user legacy
    old generated external internal public private global shared temporary attribute key header url folder class
    function method variable constant type interface enum import export across notebook image container`,
  /** A heading or a lead-in with it holds examples, history or other people's words. */
  exhibit: `example sample template bad good wrong incorrect correct counterexample changelog history glossary faq
    troubleshooting option alternative symptom roadmap todo`,
  /** A heading or a lead-in with it names things to stay away from. */
  warning: `anti_pattern antipattern don'ts donts pitfall mistake red_flag smell no_go non_goal violation`,
  /** In a heading or a lead-in it does not narrow what follows. */
  framing: `rule guideline guide guidance convention standard practice best_practice principle policy instruction
    note general global common core key basic overview summary requirement constraint limit boundary workflow process
    style code project repository agent ai assistant claude codex copilot cursor gemini development setup getting
    started quick start reference command tool tooling toolchain stack tech technology environment thing item action
    operation behavior pattern following follow below do list hard other misc additional quality checklist work first
    time task use make`,
  /** In a heading it sorts rules by subject. Any other word may name a part of the repository, such as "Billing". */
  subject: `git version control commit pr branch merge review test format lint name dependency install build run plan
    step communication reply language output response security performance architecture design structure organization
    maintenance contribution contribute ground house gotcha preference expectation etiquette hygiene essential etc
    before after finish edit manage implement document file folder config check error handle specific verification
    validation usage comment github scope layout strategy definition decision current available gate goal safety
    prerequisite priority known tip reminder philosophy discipline information detail advanced primary main concept
    ship housekeeping know responsibility coverage type import package_manager package tooling technical working
    approach assurance make writing guardrail essentials basics context organize interaction tone submit deliver
    delivery local unit_test caveat`,
}
