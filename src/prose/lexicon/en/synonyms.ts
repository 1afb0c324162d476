// Words that mean the same in a rule. ";" or a line break ends a group, and its first word is the term for all of it.
// Groups are tight on purpose: two words that a rule could tell apart never share one.

export const ACTIONS = `
use utilize utilise employ adopt leverage rely_on stick_to stick_with go_with go_through
make made write wrote written author create add generate produce introduce include provide come_with ship_with
run ran execute invoke launch; call; do perform; keep kept stay remain maintain preserve retain
put place live belong go reside locate sit; store save persist; edit modify change alter touch modification
update refresh keep_up_to_date; delete remove strip drop erase removal deletion get_rid_of
commit git_commit check_in check_into version_control source_control; push git_push
force_push git_push_force push_force; merge land; rebase git_rebase; squash; amend
revert rollback roll_back reversible; install installation; build built compile compilation; deploy deployment
release publish; format formatter; lint linter; typecheck type_check; test; ask check_with confirm_with consult
approve approval permission consent sign_off confirmation go_ahead; check verify confirm; validate validation; review
reply respond answer communicate communication talk speak conversation chat; read; log logger; print; output
return hand_back; throw thrown threw raise; catch caught; handle; ignore swallow; skip omit bypass; disable turn_off
enable turn_on; fix repair solve resolve; refactor; mock stub; import; export; hardcode hard_code; name
document documentation doc; comment; start begin; restart; stop halt pause; finish complete done
follow obey adhere conform comply; define declare declaration definition; implement implementation
serialize serialise serialization; pin lock; upgrade bump; wrap wrapper; split; extract; reuse; parse
convert transform; encrypt; cache; retry retried; search; manage management manager; indent indentation; sort; rename
copy; move; send sent; expose leak; explain describe; record; translate; pass; set configure; open; leave left; query
access reach hit; get obtain; load; render; optimize optimise optimization; improve enhance improvement
consider think_about; understand; analyze analyse analysis; design; plan; develop development; debug; guess; assume
wait; choose select pick; reduce minimize minimise; simplify; cut branch_off; target; sanitize sanitise; regenerate
mention reference cite; submit; mark; listen; injection inject; clean_up cleanup`

export const THINGS = `
name; document; comment; log; test; plan; container; report; step; code source source_code codebase; file filename
folder directory dir; repository repo; project; package; module; library lib; dependency dep; package_manager
lockfile lock_file; function func; method; class; variable var; constant; parameter param argument arg; component; hook
interface; type; enum enumeration; field; column; table; property; identifier; string; statement; loop; line; end
character char; type_annotation type_hint type_annotate; optional_chaining; decorator; barrel_file barrel_export barrel
docstring doc_comment; error exception failure; bug defect; fail; warning; message msg; subject title headline; body
description; summary recap summarize summarise; branch; pr pull_request merge_request mr; issue ticket; tag; version
changelog change_log; main; feature; hotfix; ci pipeline continuous_integration; production prod; staging; local
remote; environment env; environment_variable env_var env_variable; config configuration setting; secret credential
password; token; sensitive; database db; migration; transaction; data; schema; index; model; entity; object; server
client; service; controller; endpoint; route; request; response; frontend front_end; backend back_end; mobile; browser
page screen; ui; style; color colour; theme; icon; image; text; state; script; command; tool; framework; runner; unit
unit_test; integration; e2e end_to_end; snapshot; regression; coverage; suite; user human; task; requirement; business
logic; layer; input; result; value; path; time; timestamp; date; timeout time_out; port; % percent; mode; another other
second sec; minute; hour; day; week; ms millisecond; expire expiry expiration ttl; network; money amount; new
existing established; public exported; private; internal; external; third_party; global; shared; direct straight
manual by_hand hand; automatic auto yourself on_your_own unprompted; unused; unrelated; temporary temp
async asynchronous; synchronous sync; blocking; relative; absolute; raw; inline; nested nesting
unclear ambiguous unsure uncertain in_doubt; unnecessary needless; different; special; before prior_to ahead_of
after afterwards afterward; first; entire whole full; exact
backward_compatible backwards_compatible backward_compatibility backwards_compatibility; breaking; emoji
early_return return_early guard_clause; magic_number; composition; inheritance; functional; immutable; mutable; pure
strict; alias; small tiny; length width long wide; line_length line_width; space; tab; semicolon; trailing_comma
single_quote; double_quote; quote; default_export export_default; named_export
co_author co_authored_by co_authored_by_line co_authored_by_trailer co_authored_by_footer; merge_commit
conventional_commit; imperative; language; prefix; suffix; camel_case camelcase lower_camel_case lowercamelcase
pascal_case pascalcase upper_camel_case uppercamelcase; snake_case snakecase; kebab_case kebabcase dash_case
upper_snake_case screaming_snake_case upper_snake upper_case all_caps constant_case
chinese simplified_chinese mandarin; traditional_chinese; english; japanese; korean; german; french; spanish; russian
portuguese; colocate co_locate beside next_to alongside same_directory same_folder; range; tdd test_driven test_first
node node.js nodejs; java jdk; javascript js; typescript ts; golang go_version; csharp c#; dotnet .net; cpp c++
express express.js; vue vue.js; next.js nextjs; nestjs nest.js; tailwind tailwindcss tailwind_css; postgres postgresql
moment moment.js; css_module; styled_component; css_in_js cssinjs; options_api; composition_api; esm es_module
commonjs cjs; pep_8 pep8; wildcard star; plaintext plain_text cleartext; spring_boot springboot; restful rest_api
constructor; soft_delete soft_deletion logical_delete; primary_key; foreign_key; integer int; float floating_point
parallel concurrently; serial sequential; arrow_function; function_declaration function_keyword
user_facing user_visible; dead_code; root_cause; cursor; upload; download; silent; yaml yml; markdown md; shell bash
macos mac; alt_text; expire lifetime expiry expiration
network_access touch_the_network reach_the_network use_the_network hit_the_network access_the_network network_call
list; uppercase upper_case_letter; lowercase lower_case; semver semantic_versioning semantic_version; docker_compose
clean_architecture; clean_build clean_install clean_checkout; working_tree working_directory worktree; commented_out
machine_readable; human_readable; application app; performance; security; level; distinguish; individual; 2 two
3 three; 4 four; 5 five; 6 six; 7 seven; 8 eight; 9 nine; 10 ten; 12 twelve; 20 twenty; one single`

/** Words that can open an order. */
export const VERBS = `accept access act adapt add address adhere adjust adopt aim alert align allow alter amend
  analyse analyze annotate answer append apply approach approve archive ask assert assess assign assume attach audit
  author automate await balance base batch be begin belong carry contain live reside benchmark bind branch break bring
  build bump bundle bypass cache call capitalize capture cast catch centralize change check choose cite clarify clean
  clear clone close collect colocate combine comment commit communicate compare compile complete comply compose
  configure confirm conform consider consolidate consult continue convert copy cover create cut deal debug decide
  declare decouple deduplicate defer define delegate delete deliver deploy deprecate derive describe design develop
  disable discuss display do document double download drop duplicate edit eliminate embed embrace emit emphasize
  employ enable encapsulate encode encrypt end enforce enhance erase escalate escape establish evaluate exclude
  execute exercise expect explain explore export expose express extend extract fail fetch fill filter find finish fix
  flag focus follow force fork format gate gather generate get give go group guard guess handle hardcode hash hide
  highlight hold honor identify ignore implement import improve include indent inject inline insert inspect install
  introduce invent investigate invoke isolate iterate justify keep know label land launch lead learn leave let
  leverage link lint list load lock log look maintain make manage map mark match materialize maximize measure mention
  merge migrate minimise minimize mirror mix mock model modify monitor move mutate name nest normalize notify obey
  obtain offer omit open optimise optimize order organise organize override overwrite parse pass patch pause pay
  perform persist pick pin place plan point practice prefix prepare present preserve prevent print prioritise
  prioritize proceed produce profile promote propagate propose protect provide publish pull push put query quote raise
  reach read rebase rebuild record redact reduce refactor refer reference reformat refresh regenerate register reject
  release rely remove rename render repair repeat replace reply report represent reproduce request require rerun
  reserve reset resolve respect respond restart restore restrict retain retry return reuse revert review rewrite
  rotate route run sanitize save scan scope search seed seek select send separate serialize set share ship show sign
  simplify skip solve sort speak specify spell split squash stage start state stay stick stop store strip strive
  structure stub style submit suggest summarize suppress surface swallow switch sync tag take talk target tell
  terminate test think throw touch trace track transform translate treat trigger trim trust try turn type understand
  update upgrade upload use utilise utilize validate value verify wait warn watch weigh work wrap write`
