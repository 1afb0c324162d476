/** The classes of meanings by which advice is judged vague. */
export const JUDGEMENT = {
  /** Words that stand in for the rule itself: "proper caching" says nothing of caching. */
  placeholder: `proper appropriate suitable sensible reasonable adequate best_practice good_practice
    industry_standard make_sense mindful efficient effective optimal careful wise judicious robust good elegant
    optimize`,
  /** Words that leave the judgement to the reader: nobody could say for sure whether they were met. */
  quality: `logical organized organised make_sense well focused manageable lean pythonic minimalist trustworthy
    resilient stable accessible valuable engaging compelling natural precise constructive collaborative
    continuously cleaner clearer simpler better sustainable well_defined well_formatted separation_of_concerns
    loosely_coupled loose_coupling high_cohesion user_experience edge_case cleanly nicely decent respectable
    adequately satisfactory impeccable flawless exceptional outstanding superb stellar world_class top_notch
    first_rate enterprise_grade production_grade bulletproof rock_solid future_proof state_of_the_art cutting_edge
    delightful pleasant enjoyable appealing attractive sleek snappy expressive succinct legible comprehensible
    digestible approachable dependable sturdy durable adaptable versatile principled disciplined prudent meticulous
    attentive conscientious vigilant methodical systematic strategic holistic tasteful sophisticated wisdom discretion
    intuition convoluted bloated brittle fragile clunky kludgy spaghetti confusing cryptic obscure fancy sloppiness
    cleanliness elegantly usable well_architected well_crafted well_factored well_behaved high_performance
    high_standard cut_corner due_diligence senior seasoned seriously deeply mediocre dogmatic overboard half_hearted
    big_picture front_of_mind top_of_mind take_ownership take_pride right_tool right_thing right_abstraction
    developer_experience accordingly extra_mile high_bar clean clear readable readability maintainable maintainability
    elegant elegance good great excellent nice high_quality quality proper appropriate suitable sensible reasonable
    adequate sufficient meaningful descriptive concise simple simplicity robust robustness reliable reliability
    efficient efficiency performant scalable scalability extensible extensibility flexible modular modularity reusable
    reusability testable testability idiomatic modern professional careful care cautious caution mindful thoughtful
    thorough comprehensive diligent wise judicious graceful smart intelligent consistent consistency coherent cohesive
    intuitive understandable user_friendly friendly helpful useful tidy neat sane best_practice good_practice
    industry_standard common_sense judgment judgement well_structured well_organized well_written well_designed
    well_documented well_tested well_named self_documenting self_explanatory production_ready easy clarity correctly
    correctness accurate accuracy effective optimal pragmatic proactive regularly frequently polished beautiful
    seamless smooth solid sound safely securely secure responsibly honest respectful polite brevity over_engineer
    overengineer overcomplicate overly excessive clever complexity complicated messy sloppy ugly hacky obvious
    premature technical_debt tech_debt code_smell your_best in_mind straightforward informative as_needed as_necessary
    where_necessary when_necessary where_appropriate when_appropriate as_appropriate sparingly excellence craftsmanship dry kiss yagni rigorous`,
  /** Goals and degrees. They make an order vague only where nothing else in it is specific. */
  abstraction: `performance security accessibility usability standard principle practice thing better best bad poor
    short small minimal fast safe right matter unnecessary duplication anti_pattern`,
  /** Verbs that name a wish, not a step. They judge only where they open the order. */
  wish: `optimize improve consider prioritize prioritise focus strive think balance embrace emphasize value respect
    understand simplify maximize promote uphold foster cultivate pursue watch_out_for beware pay_attention
    keep_in_mind take_care`,
  /** Words so general that they give a reader nothing to check. */
  generality: `code software system solution approach project application program product work thing stuff task
    problem issue feature functionality logic design architecture structure pattern principle practice standard
    convention guideline style format name comment document test error bug edge case situation scenario performance
    security accessibility usability experience user developer people team other reader reviewer future change
    implement develop behavior intent purpose goal need requirement detail context decision choice trade off tradeoff
    impact risk effort idea concept abstraction concern separation responsibility resource memory speed data
    information content language word text message reply response output explanation explain feedback function method
    variable class module component api interface file dependency library tool technology commit pr log input state ui
    overall whole entire general possible necessary relevant important right correct safe fast small short large big
    high low more less most much many better best enough minimal complex unnecessary existing new current real over
    use make keep do handle follow apply treat take give get try want help ensure exercise deliver act organize manage
    review check update refactor fix read solve reduce plan analyze assume choose finish strategy process step time
    level way mind attention mechanism technique measure manner aspect area part piece element factor implication
    consideration matter value outcome result handling management organization throughout base basic fundamental core
    key various multiple ongoing constant naming coupling duplication repetition hierarchy layout flow operation usage
    workflow algorithm efficiency health set custom extend build produce craft deal engineer engineering professional
    programming programmer coding industry kind app thinking mindset attitude spirit habit degree balance priority
    trade_off interaction visual appearance foundation growth grow scale scaling safety stability everyone anyone
    someone something teammate member communication question across related opportunity reveal underlying hygiene job
    shape thought deserve demand extra lot settle hold put find leave ownership pride bar shortcut stakeholder
    customer colleague collaborator contributor maintainer audience tone writing written up date think understand
    learn monitor support allow enable avoid long term than not truth cleverness simple modern established sense
    quantity found break edit coverage one first before after look feel done run complete explicit lean light
    lightweight focused guidance`,
  /** Under a heading with one of these, a line needs no verb to be advice. */
  advisory: `rule guideline principle standard convention practice best_practice requirement checklist quality style
    philosophy expectation`,
  /** As a label or a heading, it announces what the rules below are for. */
  goal: `goal objective purpose mission`,
  /** Asks for less. Agents tend to write too much, so such a line changes what they do. */
  restraint: `simple simpler simplicity simplify minimal minimalist small short lean concise succinct brevity focused kiss dry
    yagni over_engineer overengineer overcomplicate overly excessive premature unnecessary duplication complexity
    complicated clever sparingly obvious straightforward pragmatic as_needed as_necessary where_necessary when_necessary
    where_appropriate when_appropriate as_appropriate self_documenting self_explanatory`,
  /** Asks for small units, without saying how small. */
  size: `small short focused`,
  /** In a term of art it says something exact: a stable sort, an accessible name. */
  technical: `stable accessible smart secure natural precise safely lean modern`,
  /** A manner of speaking. */
  manner: `concise succinct brevity clear clarity precise honest polite friendly professional respectful helpful`,
  /** What the agent says to its user. */
  replying: `reply response explain summary prose tone personality`,
  /** Named styles, which anyone can check. */
  style: `camel_case pascal_case snake_case kebab_case upper_snake_case conventional_commit imperative semicolon tab
    single_quote double_quote default_export named_export english chinese utc tdd squash`,
}
