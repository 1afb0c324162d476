// In every word list "_" joins the words of a phrase.

/** Function words by the part that they play in a sentence. They match as written, not by stem. */
export const ROLES = {
  /** Forbids wherever it stands. */
  forbid: `must_not mustn't must_never should_not shouldn't should_never shall_not may_not avoid refrain_from
    do_not_ever under_no_circumstances stay_away_from steer_clear_of stop_using not_allowed_to not_permitted_to
    forbidden_to none_of_them_may`,
  /** Forbids at the start of a clause; after a subject it may only describe. */
  not: `never nothing don't dont do_not not no nor neither doesn't does_not cannot can't won't isn't aren't`,
  /** Forbids what stands before it. */
  banned: `forbidden prohibited banned disallowed not_allowed not_permitted never_allowed off_limits discouraged
    not_acceptable not_accepted unacceptable deprecated`,
  needless: `no_need_to no_need need_not needn't don't_need_to do_not_need_to don't_have_to do_not_have_to
    not_required not_needed not_necessary is_optional are_optional`,
  must: `must shall have_to has_to need_to needs_to need needs required mandatory make_sure ensure be_sure_to
    remember_to`,
  should: `should ought_to please expected_to`,
  prefer: `prefer prefers preferred preferably favor favour`,
  may: `may can could would might allowed permitted acceptable optional optionally okay ok is_fine are_fine
    feel_free_to`,
  /** Leaves room for other cases. */
  usually: `by_default default_to defaults_to usually normally generally typically ideally ideal encouraged
    recommended recommend aim_for aim_to try_to strive_to strive_for where_possible when_possible whenever_possible
    if_possible wherever_possible where_you_can as_a_rule in_general mostly primarily fall_back fallback otherwise
    alternatively roughly approximately`,
  always: `always all every each everything everywhere anything any ever whatever at_all_times throughout strictly
    across_the_board across_the_repo across_the_repository across_the_project across_the_codebase anywhere entirely
    altogether at_all without_exception no_exception under_any_circumstances in_any_environment in_all_cases wherever
    at_any_time`,
  only: `only solely exclusively sole nothing_else alone`,
  if: `if when whenever once while where until in_case as_long_as as_soon_as upon during whether how why`,
  unless: `unless except except_for excepting besides other_than apart_from outside outside_of aside_from`,
  instead: `instead_of rather_than in_place_of in_preference_to as_opposed_to`,
  without: `without`,
  because: `because since so so_that in_order_to to_avoid to_prevent to_ensure to_keep to_make to_improve to_reduce
    to_help to_aid to_simplify to_match to_mirror to_save to_stay to_speed which as_it as_they as_this even`,
  example: `e.g e.g. eg i.e i.e. such_as for_example for_instance like including see`,
  be: `is are was were has have had does will gets it's that's there's they're`,
  /** Opens a place or a purpose. */
  in: `in for on inside within into onto`,
  and: `and or & / + plus`,
  but: `but however whereas therefore`,
  from: `from`,
  /** Stands for something said before. */
  it: `it them`,
  that: `that who whose what`,
  most: `at_most no_more_than not_more_than up_to max maximum limit limits limited_to capped cap caps no_longer_than
    not_exceed never_exceed must_not_exceed should_not_exceed do_not_exceed cannot_exceed may_not_exceed less_than
    fewer_than shorter_than or_less or_fewer < <= ≤`,
  least: `at_least minimum min no_less_than or_more or_higher or_later or_newer or_above at_or_above more_than
    greater_than longer_than above exceeds exceed exceeding threshold > >= ≥`,
  filler: `a an the this these those its their they you your yours we our us i me my of to with by at as
    via through behind be been being there here then also just simply very really too some such own as_well as_well_as
    up out about per important critical warning tip rule remember again already still yet now currently right instead
    etc you're we're you've let's against around along together way actually absolutely explicitly strongly`,
}

/** Classes of words that the parser asks for by name. They match as written. */
export const WORDS = {
  article: `a an the this these those it its they our each every all`,
  /** Joins the next word into its opposite. */
  negatingPrefix: `non`,
  bareNot: `not`,
  /** Denies a thing, not an action. */
  bareNo: `no nothing`,
  /** Frees what stands before it from a duty. */
  optional: `is_optional are_optional`,
  /** Makes a duty of what stands before it. */
  required: `required mandatory`,
  /** As often a plain verb as a "must". */
  need: `need`,
  /** Opens a sentence that allows something. */
  permission: `feel_free_to`,
  you: `you`,
  /** Makes an order of the sentence that it opens. */
  urging: `be aim_for aim_to try_to strive_to strive_for`,
  /** Gives an order wherever it stands. */
  restricting: `encouraged`,
  /** A ceiling, before a number. */
  below: `under below within`,
  /** A floor, before a number. */
  above: `over past beyond`,
  over: `over`,
  under: `under`,
  to: `to`,
  so: `so`,
  any: `any`,
  or: `or`,
  out: `out off`,
  of: `of`,
  /** After a rejected choice, it returns to the one that was chosen. */
  purpose: `to for`,
  /** Ends a place and opens the means. */
  means: `with to`,
  /** After a plural noun it is the verb, so "Test files use…" is no order to test. */
  pluralVerb: `use live go follow mirror run stay target belong contain carry take`,
  /** Hardly ever a plural noun, so "Cache size adds…" is no order to cache. */
  finiteVerb: `adds uses requires contains provides allows includes means makes causes enables lives goes follows
    defines creates ensures keeps takes happens belongs stays depends comes exists occurs`,
  adjectiveOrVerb: `clean clear secure`,
  toAvoid: `to_avoid`,
  /** As the first word of a heading, it orders what follows. */
  ordering: `do dos always`,
  versus: `vs`,
  /** Points at the list that follows. */
  pointingOn: `following these below`,
  /** Makes a condition of a heading. */
  condition: `if when`,
  exception: `exception exceptions`,
  exceptionsHeading: `exceptions`,
  /** Names examples wherever it stands in a heading. */
  example: `example examples`,
  /** As a whole label, it opens an example or a reason. */
  exampleLabel: `example examples bad good wrong before after why reason rationale problem symptom cause`,
  /** Has the role of an example, but what follows is meant as it stands. */
  citing: `see including i.e i.e.`,
  /** Marks what is, not what should be. */
  historical: `still today currently existing legacy old older formerly previously historically used_to was were some few
    migrated migrating temporarily supports supported support works compatible`,
  /** With it a ban covers only a part of what its other words say. */
  limiting: `just simply merely there here this these those such what again yet too own`,
  /** Names the means of an action. */
  instrument: `with via using through`,
  and: `and`,
  /** With a capital in mid-sentence it is the language. */
  languageOrVerb: `go`,
  /** Can only open an order. */
  imperative: `never don't do_not always`,
  /** Marks what follows as the wrong way. */
  faulty: `wrong bad incorrect`,
  with: `with`,
  by: `by`,
  one: `one`,
  confirm: `confirm`,
  /** Points at something nearby. */
  demonstrative: `this these`,
}
