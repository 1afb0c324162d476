#!/usr/bin/env node
import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url)
var dx=Object.create;var Bu=Object.defineProperty;var px=Object.getOwnPropertyDescriptor;var mx=Object.getOwnPropertyNames;var hx=Object.getPrototypeOf,gx=Object.prototype.hasOwnProperty;var Ee=(t=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(t,{get:(e,n)=>(typeof require<"u"?require:e)[n]}):t)(function(t){if(typeof require<"u")return require.apply(this,arguments);throw Error(
'Dynamic require of "'+t+'" is not supported')});var ue=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(n){throw e=0,n}};var yx=(t,e,n,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let s of mx(e))!gx.call(t,s)&&s!==n&&Bu(t,s,{get:()=>e[s],enumerable:!(r=px(e,s))||r.enumerable});return t};var Q=(t,e,n)=>(n=t!=null?dx(hx(t)):{},yx(e||!t||!t.__esModule?Bu(n,"default",{value:t,enumerable:!0}):n,t));var Hu=ue((XR,Wu)=>{Wu.exports=Ee("node:v8")});var ts=ue(Ea=>{var oo=class extends Error{constructor(e,n,r){super(r),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=n,this.exitCode=e,this.nestedError=void 0}},
Aa=class extends oo{constructor(e){super(1,"commander.invalidArgument",e),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};Ea.CommanderError=oo;Ea.InvalidArgumentError=
Aa});var io=ue(_a=>{var{InvalidArgumentError:bx}=ts(),Oa=class{constructor(e,n){switch(this.description=n||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,
this.argChoices=void 0,e[0]){case"<":this.required=!0,this._name=e.slice(1,-1);break;case"[":this.required=!1,this._name=e.slice(1,-1);break;default:this.required=!0,this._name=e;break}this._name.endsWith(
"...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(e,n){return n===this.defaultValue||!Array.isArray(n)?[e]:(n.push(e),n)}default(e,n){return this.defaultValue=
e,this.defaultValueDescription=n,this}argParser(e){return this.parseArg=e,this}choices(e){return this.argChoices=e.slice(),this.parseArg=(n,r)=>{if(!this.argChoices.includes(n))throw new bx(`Allowed c\
hoices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(n,r):n},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function wx(t){
let e=t.name()+(t.variadic===!0?"...":"");return t.required?"<"+e+">":"["+e+"]"}_a.Argument=Oa;_a.humanReadableArgName=wx});var Ra=ue($a=>{var{humanReadableArgName:xx}=io(),Ta=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(e){
this.helpWidth=this.helpWidth??e.helpWidth??80}visibleCommands(e){let n=e.commands.filter(s=>!s._hidden),r=e._getHelpCommand();return r&&!r._hidden&&n.push(r),this.sortSubcommands&&n.sort((s,o)=>s.name().
localeCompare(o.name())),n}compareOptions(e,n){let r=s=>s.short?s.short.replace(/^-/,""):s.long.replace(/^--/,"");return r(e).localeCompare(r(n))}visibleOptions(e){let n=e.options.filter(s=>!s.hidden),
r=e._getHelpOption();if(r&&!r.hidden){let s=r.short&&e._findOption(r.short),o=r.long&&e._findOption(r.long);!s&&!o?n.push(r):r.long&&!o?n.push(e.createOption(r.long,r.description)):r.short&&!s&&n.push(
e.createOption(r.short,r.description))}return this.sortOptions&&n.sort(this.compareOptions),n}visibleGlobalOptions(e){if(!this.showGlobalOptions)return[];let n=[];for(let r=e.parent;r;r=r.parent){let s=r.
options.filter(o=>!o.hidden);n.push(...s)}return this.sortOptions&&n.sort(this.compareOptions),n}visibleArguments(e){return e._argsDescription&&e.registeredArguments.forEach(n=>{n.description=n.description||
e._argsDescription[n.name()]||""}),e.registeredArguments.find(n=>n.description)?e.registeredArguments:[]}subcommandTerm(e){let n=e.registeredArguments.map(r=>xx(r)).join(" ");return e._name+(e._aliases[0]?
"|"+e._aliases[0]:"")+(e.options.length?" [options]":"")+(n?" "+n:"")}optionTerm(e){return e.flags}argumentTerm(e){return e.name()}longestSubcommandTermLength(e,n){return n.visibleCommands(e).reduce((r,s)=>Math.
max(r,this.displayWidth(n.styleSubcommandTerm(n.subcommandTerm(s)))),0)}longestOptionTermLength(e,n){return n.visibleOptions(e).reduce((r,s)=>Math.max(r,this.displayWidth(n.styleOptionTerm(n.optionTerm(
s)))),0)}longestGlobalOptionTermLength(e,n){return n.visibleGlobalOptions(e).reduce((r,s)=>Math.max(r,this.displayWidth(n.styleOptionTerm(n.optionTerm(s)))),0)}longestArgumentTermLength(e,n){return n.
visibleArguments(e).reduce((r,s)=>Math.max(r,this.displayWidth(n.styleArgumentTerm(n.argumentTerm(s)))),0)}commandUsage(e){let n=e._name;e._aliases[0]&&(n=n+"|"+e._aliases[0]);let r="";for(let s=e.parent;s;s=
s.parent)r=s.name()+" "+r;return r+n+" "+e.usage()}commandDescription(e){return e.description()}subcommandDescription(e){return e.summary()||e.description()}optionDescription(e){let n=[];if(e.argChoices&&
n.push(`choices: ${e.argChoices.map(r=>JSON.stringify(r)).join(", ")}`),e.defaultValue!==void 0&&(e.required||e.optional||e.isBoolean()&&typeof e.defaultValue=="boolean")&&n.push(`default: ${e.defaultValueDescription||
JSON.stringify(e.defaultValue)}`),e.presetArg!==void 0&&e.optional&&n.push(`preset: ${JSON.stringify(e.presetArg)}`),e.envVar!==void 0&&n.push(`env: ${e.envVar}`),n.length>0){let r=`(${n.join(", ")})`;
return e.description?`${e.description} ${r}`:r}return e.description}argumentDescription(e){let n=[];if(e.argChoices&&n.push(`choices: ${e.argChoices.map(r=>JSON.stringify(r)).join(", ")}`),e.defaultValue!==
void 0&&n.push(`default: ${e.defaultValueDescription||JSON.stringify(e.defaultValue)}`),n.length>0){let r=`(${n.join(", ")})`;return e.description?`${e.description} ${r}`:r}return e.description}formatItemList(e,n,r){
return n.length===0?[]:[r.styleTitle(e),...n,""]}groupItems(e,n,r){let s=new Map;return e.forEach(o=>{let i=r(o);s.has(i)||s.set(i,[])}),n.forEach(o=>{let i=r(o);s.has(i)||s.set(i,[]),s.get(i).push(o)}),
s}formatHelp(e,n){let r=n.padWidth(e,n),s=n.helpWidth??80;function o(f,d){return n.formatItem(f,r,d,n)}let i=[`${n.styleTitle("Usage:")} ${n.styleUsage(n.commandUsage(e))}`,""],a=n.commandDescription(
e);a.length>0&&(i=i.concat([n.boxWrap(n.styleCommandDescription(a),s),""]));let l=n.visibleArguments(e).map(f=>o(n.styleArgumentTerm(n.argumentTerm(f)),n.styleArgumentDescription(n.argumentDescription(
f))));if(i=i.concat(this.formatItemList("Arguments:",l,n)),this.groupItems(e.options,n.visibleOptions(e),f=>f.helpGroupHeading??"Options:").forEach((f,d)=>{let p=f.map(m=>o(n.styleOptionTerm(n.optionTerm(
m)),n.styleOptionDescription(n.optionDescription(m))));i=i.concat(this.formatItemList(d,p,n))}),n.showGlobalOptions){let f=n.visibleGlobalOptions(e).map(d=>o(n.styleOptionTerm(n.optionTerm(d)),n.styleOptionDescription(
n.optionDescription(d))));i=i.concat(this.formatItemList("Global Options:",f,n))}return this.groupItems(e.commands,n.visibleCommands(e),f=>f.helpGroup()||"Commands:").forEach((f,d)=>{let p=f.map(m=>o(
n.styleSubcommandTerm(n.subcommandTerm(m)),n.styleSubcommandDescription(n.subcommandDescription(m))));i=i.concat(this.formatItemList(d,p,n))}),i.join(`
`)}displayWidth(e){return Uu(e).length}styleTitle(e){return e}styleUsage(e){return e.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n==="[command]"?this.styleSubcommandText(n):n[0]==="["||n[0]===
"<"?this.styleArgumentText(n):this.styleCommandText(n)).join(" ")}styleCommandDescription(e){return this.styleDescriptionText(e)}styleOptionDescription(e){return this.styleDescriptionText(e)}styleSubcommandDescription(e){
return this.styleDescriptionText(e)}styleArgumentDescription(e){return this.styleDescriptionText(e)}styleDescriptionText(e){return e}styleOptionTerm(e){return this.styleOptionText(e)}styleSubcommandTerm(e){
return e.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n[0]==="["||n[0]==="<"?this.styleArgumentText(n):this.styleSubcommandText(n)).join(" ")}styleArgumentTerm(e){return this.styleArgumentText(
e)}styleOptionText(e){return e}styleArgumentText(e){return e}styleSubcommandText(e){return e}styleCommandText(e){return e}padWidth(e,n){return Math.max(n.longestOptionTermLength(e,n),n.longestGlobalOptionTermLength(
e,n),n.longestSubcommandTermLength(e,n),n.longestArgumentTermLength(e,n))}preformatted(e){return/\n[^\S\r\n]/.test(e)}formatItem(e,n,r,s){let i=" ".repeat(2);if(!r)return i+e;let a=e.padEnd(n+e.length-
s.displayWidth(e)),l=2,u=(this.helpWidth??80)-n-l-2,f;return u<this.minWidthToWrap||s.preformatted(r)?f=r:f=s.boxWrap(r,u).replace(/\n/g,`
`+" ".repeat(n+l)),i+a+" ".repeat(l)+f.replace(/\n/g,`
${i}`)}boxWrap(e,n){if(n<this.minWidthToWrap)return e;let r=e.split(/\r\n|\n/),s=/[\s]*[^\s]+/g,o=[];return r.forEach(i=>{let a=i.match(s);if(a===null){o.push("");return}let l=[a.shift()],c=this.displayWidth(
l[0]);a.forEach(u=>{let f=this.displayWidth(u);if(c+f<=n){l.push(u),c+=f;return}o.push(l.join(""));let d=u.trimStart();l=[d],c=this.displayWidth(d)}),o.push(l.join(""))}),o.join(`
`)}};function Uu(t){let e=/\x1b\[\d*(;\d*)*m/g;return t.replace(e,"")}$a.Help=Ta;$a.stripColor=Uu});var Ma=ue(La=>{var{InvalidArgumentError:kx}=ts(),Ca=class{constructor(e,n){this.flags=e,this.description=n||"",this.required=e.includes("<"),this.optional=e.includes("["),this.variadic=/\w\.\.\.[>\]]$/.
test(e),this.mandatory=!1;let r=vx(e);this.short=r.shortFlag,this.long=r.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=
void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(e,n){return this.
defaultValue=e,this.defaultValueDescription=n,this}preset(e){return this.presetArg=e,this}conflicts(e){return this.conflictsWith=this.conflictsWith.concat(e),this}implies(e){let n=e;return typeof e=="\
string"&&(n={[e]:!0}),this.implied=Object.assign(this.implied||{},n),this}env(e){return this.envVar=e,this}argParser(e){return this.parseArg=e,this}makeOptionMandatory(e=!0){return this.mandatory=!!e,
this}hideHelp(e=!0){return this.hidden=!!e,this}_collectValue(e,n){return n===this.defaultValue||!Array.isArray(n)?[e]:(n.push(e),n)}choices(e){return this.argChoices=e.slice(),this.parseArg=(n,r)=>{if(!this.
argChoices.includes(n))throw new kx(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(n,r):n},this}name(){return this.long?this.long.replace(/^--/,""):this.
short.replace(/^-/,"")}attributeName(){return this.negate?qu(this.name().replace(/^no-/,"")):qu(this.name())}helpGroup(e){return this.helpGroupHeading=e,this}is(e){return this.short===e||this.long===e}isBoolean(){
return!this.required&&!this.optional&&!this.negate}},Ia=class{constructor(e){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,e.forEach(n=>{n.negate?this.negativeOptions.
set(n.attributeName(),n):this.positiveOptions.set(n.attributeName(),n)}),this.negativeOptions.forEach((n,r)=>{this.positiveOptions.has(r)&&this.dualOptions.add(r)})}valueFromOption(e,n){let r=n.attributeName();
if(!this.dualOptions.has(r))return!0;let s=this.negativeOptions.get(r).presetArg,o=s!==void 0?s:!1;return n.negate===(o===e)}};function qu(t){return t.split("-").reduce((e,n)=>e+n[0].toUpperCase()+n.slice(
1))}function vx(t){let e,n,r=/^-[^-]$/,s=/^--[^-]/,o=t.split(/[ |,]+/).concat("guard");if(r.test(o[0])&&(e=o.shift()),s.test(o[0])&&(n=o.shift()),!e&&r.test(o[0])&&(e=o.shift()),!e&&s.test(o[0])&&(e=n,
n=o.shift()),o[0].startsWith("-")){let i=o[0],a=`option creation failed due to '${i}' in option flags '${t}'`;throw/^-[^-][^-]/.test(i)?new Error(`${a}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):r.test(i)?new Error(`${a}
- too many short flags`):s.test(i)?new Error(`${a}
- too many long flags`):new Error(`${a}
- unrecognised flag format`)}if(e===void 0&&n===void 0)throw new Error(`option creation failed due to no flags found in '${t}'.`);return{shortFlag:e,longFlag:n}}La.Option=Ca;La.DualOptions=Ia});var Vu=ue(zu=>{function Sx(t,e){if(Math.abs(t.length-e.length)>3)return Math.max(t.length,e.length);let n=[];for(let r=0;r<=t.length;r++)n[r]=[r];for(let r=0;r<=e.length;r++)n[0][r]=r;for(let r=1;r<=e.
length;r++)for(let s=1;s<=t.length;s++){let o=1;t[s-1]===e[r-1]?o=0:o=1,n[s][r]=Math.min(n[s-1][r]+1,n[s][r-1]+1,n[s-1][r-1]+o),s>1&&r>1&&t[s-1]===e[r-2]&&t[s-2]===e[r-1]&&(n[s][r]=Math.min(n[s][r],n[s-
2][r-2]+1))}return n[t.length][e.length]}function Ax(t,e){if(!e||e.length===0)return"";e=Array.from(new Set(e));let n=t.startsWith("--");n&&(t=t.slice(2),e=e.map(i=>i.slice(2)));let r=[],s=3,o=.4;return e.
forEach(i=>{if(i.length<=1)return;let a=Sx(t,i),l=Math.max(t.length,i.length);(l-a)/l>o&&(a<s?(s=a,r=[i]):a===s&&r.push(i))}),r.sort((i,a)=>i.localeCompare(a)),n&&(r=r.map(i=>`--${i}`)),r.length>1?`
(Did you mean one of ${r.join(", ")}?)`:r.length===1?`
(Did you mean ${r[0]}?)`:""}zu.suggestSimilar=Ax});var Yu=ue(ja=>{var Ex=Ee("node:events").EventEmitter,Na=Ee("node:child_process"),Wt=Ee("node:path"),ao=Ee("node:fs"),ne=Ee("node:process"),{Argument:Ox,humanReadableArgName:_x}=io(),{CommanderError:Da}=ts(),
{Help:Tx,stripColor:$x}=Ra(),{Option:Ku,DualOptions:Rx}=Ma(),{suggestSimilar:Xu}=Vu(),Pa=class t extends Ex{constructor(e){super(),this.commands=[],this.options=[],this.parent=null,this._allowUnknownOption=
!1,this._allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=e||"",this._optionValues=
{},this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this.
_exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=!1,
this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:n=>ne.stdout.write(n),writeErr:n=>ne.stderr.write(n),outputError:(n,r)=>r(
n),getOutHelpWidth:()=>ne.stdout.isTTY?ne.stdout.columns:void 0,getErrHelpWidth:()=>ne.stderr.isTTY?ne.stderr.columns:void 0,getOutHasColors:()=>Fa()??(ne.stdout.isTTY&&ne.stdout.hasColors?.()),getErrHasColors:()=>Fa()??
(ne.stderr.isTTY&&ne.stderr.hasColors?.()),stripColor:n=>$x(n)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=
void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(e){return this._outputConfiguration=e._outputConfiguration,this._helpOption=e._helpOption,this._helpCommand=
e._helpCommand,this._helpConfiguration=e._helpConfiguration,this._exitCallback=e._exitCallback,this._storeOptionsAsProperties=e._storeOptionsAsProperties,this._combineFlagAndOptionalValue=e._combineFlagAndOptionalValue,
this._allowExcessArguments=e._allowExcessArguments,this._enablePositionalOptions=e._enablePositionalOptions,this._showHelpAfterError=e._showHelpAfterError,this._showSuggestionAfterError=e._showSuggestionAfterError,
this}_getCommandAndAncestors(){let e=[];for(let n=this;n;n=n.parent)e.push(n);return e}command(e,n,r){let s=n,o=r;typeof s=="object"&&s!==null&&(o=s,s=null),o=o||{};let[,i,a]=e.match(/([^ ]+) *(.*)/),
l=this.createCommand(i);return s&&(l.description(s),l._executableHandler=!0),o.isDefault&&(this._defaultCommandName=l._name),l._hidden=!!(o.noHelp||o.hidden),l._executableFile=o.executableFile||null,a&&
l.arguments(a),this._registerCommand(l),l.parent=this,l.copyInheritedSettings(this),s?this:l}createCommand(e){return new t(e)}createHelp(){return Object.assign(new Tx,this.configureHelp())}configureHelp(e){
return e===void 0?this._helpConfiguration:(this._helpConfiguration=e,this)}configureOutput(e){return e===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...e},
this)}showHelpAfterError(e=!0){return typeof e!="string"&&(e=!!e),this._showHelpAfterError=e,this}showSuggestionAfterError(e=!0){return this._showSuggestionAfterError=!!e,this}addCommand(e,n){if(!e._name)
throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return n=n||{},n.isDefault&&(this._defaultCommandName=e._name),(n.noHelp||n.hidden)&&(e._hidden=!0),this._registerCommand(e),e.parent=this,
e._checkForBrokenPassThrough(),this}createArgument(e,n){return new Ox(e,n)}argument(e,n,r,s){let o=this.createArgument(e,n);return typeof r=="function"?o.default(s).argParser(r):o.default(r),this.addArgument(
o),this}arguments(e){return e.trim().split(/ +/).forEach(n=>{this.argument(n)}),this}addArgument(e){let n=this.registeredArguments.slice(-1)[0];if(n?.variadic)throw new Error(`only the last argument c\
an be variadic '${n.name()}'`);if(e.required&&e.defaultValue!==void 0&&e.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${e.name()}'`);return this.registeredArguments.
push(e),this}helpCommand(e,n){if(typeof e=="boolean")return this._addImplicitHelpCommand=e,e&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;let r=e??"help [command]",[
,s,o]=r.match(/([^ ]+) *(.*)/),i=n??"display help for command",a=this.createCommand(s);return a.helpOption(!1),o&&a.arguments(o),i&&a.description(i),this._addImplicitHelpCommand=!0,this._helpCommand=a,
(e||n)&&this._initCommandGroup(a),this}addHelpCommand(e,n){return typeof e!="object"?(this.helpCommand(e,n),this):(this._addImplicitHelpCommand=!0,this._helpCommand=e,this._initCommandGroup(e),this)}_getHelpCommand(){
return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(e,n){
let r=["preSubcommand","preAction","postAction"];if(!r.includes(e))throw new Error(`Unexpected value for event passed to hook : '${e}'.
Expecting one of '${r.join("', '")}'`);return this._lifeCycleHooks[e]?this._lifeCycleHooks[e].push(n):this._lifeCycleHooks[e]=[n],this}exitOverride(e){return e?this._exitCallback=e:this._exitCallback=
n=>{if(n.code!=="commander.executeSubCommandAsync")throw n},this}_exit(e,n,r){this._exitCallback&&this._exitCallback(new Da(e,n,r)),ne.exit(e)}action(e){let n=r=>{let s=this.registeredArguments.length,
o=r.slice(0,s);return this._storeOptionsAsProperties?o[s]=this:o[s]=this.opts(),o.push(this),e.apply(this,o)};return this._actionHandler=n,this}createOption(e,n){return new Ku(e,n)}_callParseArg(e,n,r,s){
try{return e.parseArg(n,r)}catch(o){if(o.code==="commander.invalidArgument"){let i=`${s} ${o.message}`;this.error(i,{exitCode:o.exitCode,code:o.code})}throw o}}_registerOption(e){let n=e.short&&this._findOption(
e.short)||e.long&&this._findOption(e.long);if(n){let r=e.long&&this._findOption(e.long)?e.long:e.short;throw new Error(`Cannot add option '${e.flags}'${this._name&&` to command '${this._name}'`} due t\
o conflicting flag '${r}'
-  already used by option '${n.flags}'`)}this._initOptionGroup(e),this.options.push(e)}_registerCommand(e){let n=s=>[s.name()].concat(s.aliases()),r=n(e).find(s=>this._findCommand(s));if(r){let s=n(this.
_findCommand(r)).join("|"),o=n(e).join("|");throw new Error(`cannot add command '${o}' as already have command '${s}'`)}this._initCommandGroup(e),this.commands.push(e)}addOption(e){this._registerOption(
e);let n=e.name(),r=e.attributeName();if(e.negate){let o=e.long.replace(/^--no-/,"--");this._findOption(o)||this.setOptionValueWithSource(r,e.defaultValue===void 0?!0:e.defaultValue,"default")}else e.
defaultValue!==void 0&&this.setOptionValueWithSource(r,e.defaultValue,"default");let s=(o,i,a)=>{o==null&&e.presetArg!==void 0&&(o=e.presetArg);let l=this.getOptionValue(r);o!==null&&e.parseArg?o=this.
_callParseArg(e,o,l,i):o!==null&&e.variadic&&(o=e._collectValue(o,l)),o==null&&(e.negate?o=!1:e.isBoolean()||e.optional?o=!0:o=""),this.setOptionValueWithSource(r,o,a)};return this.on("option:"+n,o=>{
let i=`error: option '${e.flags}' argument '${o}' is invalid.`;s(o,i,"cli")}),e.envVar&&this.on("optionEnv:"+n,o=>{let i=`error: option '${e.flags}' value '${o}' from env '${e.envVar}' is invalid.`;s(
o,i,"env")}),this}_optionEx(e,n,r,s,o){if(typeof n=="object"&&n instanceof Ku)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");let i=this.createOption(
n,r);if(i.makeOptionMandatory(!!e.mandatory),typeof s=="function")i.default(o).argParser(s);else if(s instanceof RegExp){let a=s;s=(l,c)=>{let u=a.exec(l);return u?u[0]:c},i.default(o).argParser(s)}else
i.default(s);return this.addOption(i)}option(e,n,r,s){return this._optionEx({},e,n,r,s)}requiredOption(e,n,r,s){return this._optionEx({mandatory:!0},e,n,r,s)}combineFlagAndOptionalValue(e=!0){return this.
_combineFlagAndOptionalValue=!!e,this}allowUnknownOption(e=!0){return this._allowUnknownOption=!!e,this}allowExcessArguments(e=!0){return this._allowExcessArguments=!!e,this}enablePositionalOptions(e=!0){
return this._enablePositionalOptions=!!e,this}passThroughOptions(e=!0){return this._passThroughOptions=!!e,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&
!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(e=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before sett\
ing option values");return this._storeOptionsAsProperties=!!e,this}getOptionValue(e){return this._storeOptionsAsProperties?this[e]:this._optionValues[e]}setOptionValue(e,n){return this.setOptionValueWithSource(
e,n,void 0)}setOptionValueWithSource(e,n,r){return this._storeOptionsAsProperties?this[e]=n:this._optionValues[e]=n,this._optionValueSources[e]=r,this}getOptionValueSource(e){return this._optionValueSources[e]}getOptionValueSourceWithGlobals(e){
let n;return this._getCommandAndAncestors().forEach(r=>{r.getOptionValueSource(e)!==void 0&&(n=r.getOptionValueSource(e))}),n}_prepareUserArgs(e,n){if(e!==void 0&&!Array.isArray(e))throw new Error("fi\
rst parameter to parse must be array or undefined");if(n=n||{},e===void 0&&n.from===void 0){ne.versions?.electron&&(n.from="electron");let s=ne.execArgv??[];(s.includes("-e")||s.includes("--eval")||s.
includes("-p")||s.includes("--print"))&&(n.from="eval")}e===void 0&&(e=ne.argv),this.rawArgs=e.slice();let r;switch(n.from){case void 0:case"node":this._scriptPath=e[1],r=e.slice(2);break;case"electro\
n":ne.defaultApp?(this._scriptPath=e[1],r=e.slice(2)):r=e.slice(1);break;case"user":r=e.slice(0);break;case"eval":r=e.slice(1);break;default:throw new Error(`unexpected parse option { from: '${n.from}\
' }`)}return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",r}parse(e,n){this._prepareForParse();let r=this._prepareUserArgs(e,n);return this._parseCommand(
[],r),this}async parseAsync(e,n){this._prepareForParse();let r=this._prepareUserArgs(e,n);return await this._parseCommand([],r),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():
this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){
if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState.
_optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(e,n,r){if(ao.existsSync(e))return;let s=n?`searched for \
local subcommand relative to directory '${n}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory",o=`'${e}' does not exist
 - if '${r}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${s}`;throw new Error(o)}_executeSubCommand(e,n){n=n.slice();let r=!1,s=[".js",".ts",".tsx",".mjs",".cjs"];function o(u,f){let d=Wt.resolve(u,f);if(ao.existsSync(d))return d;if(s.includes(Wt.extname(
f)))return;let p=s.find(m=>ao.existsSync(`${d}${m}`));if(p)return`${d}${p}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let i=e._executableFile||`${this._name}-${e._name}`,
a=this._executableDir||"";if(this._scriptPath){let u;try{u=ao.realpathSync(this._scriptPath)}catch{u=this._scriptPath}a=Wt.resolve(Wt.dirname(u),a)}if(a){let u=o(a,i);if(!u&&!e._executableFile&&this._scriptPath){
let f=Wt.basename(this._scriptPath,Wt.extname(this._scriptPath));f!==this._name&&(u=o(a,`${f}-${e._name}`))}i=u||i}r=s.includes(Wt.extname(i));let l;ne.platform!=="win32"?r?(n.unshift(i),n=Ju(ne.execArgv).
concat(n),l=Na.spawn(ne.argv[0],n,{stdio:"inherit"})):l=Na.spawn(i,n,{stdio:"inherit"}):(this._checkForMissingExecutable(i,a,e._name),n.unshift(i),n=Ju(ne.execArgv).concat(n),l=Na.spawn(ne.execPath,n,
{stdio:"inherit"})),l.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(f=>{ne.on(f,()=>{l.killed===!1&&l.exitCode===null&&l.kill(f)})});let c=this._exitCallback;l.on("close",u=>{u=u??
1,c?c(new Da(u,"commander.executeSubCommandAsync","(close)")):ne.exit(u)}),l.on("error",u=>{if(u.code==="ENOENT")this._checkForMissingExecutable(i,a,e._name);else if(u.code==="EACCES")throw new Error(
`'${i}' not executable`);if(!c)ne.exit(1);else{let f=new Da(1,"commander.executeSubCommandAsync","(error)");f.nestedError=u,c(f)}}),this.runningCommand=l}_dispatchSubcommand(e,n,r){let s=this._findCommand(
e);s||this.help({error:!0}),s._prepareForParse();let o;return o=this._chainOrCallSubCommandHook(o,s,"preSubcommand"),o=this._chainOrCall(o,()=>{if(s._executableHandler)this._executeSubCommand(s,n.concat(
r));else return s._parseCommand(n,r)}),o}_dispatchHelpCommand(e){e||this.help();let n=this._findCommand(e);return n&&!n._executableHandler&&n.help(),this._dispatchSubcommand(e,[],[this._getHelpOption()?.
long??this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((e,n)=>{e.required&&this.args[n]==null&&this.missingArgument(e.name())}),!(this.registeredArguments.
length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){let e=(r,s,o)=>{
let i=s;if(s!==null&&r.parseArg){let a=`error: command-argument value '${s}' is invalid for argument '${r.name()}'.`;i=this._callParseArg(r,s,o,a)}return i};this._checkNumberOfArguments();let n=[];this.
registeredArguments.forEach((r,s)=>{let o=r.defaultValue;r.variadic?s<this.args.length?(o=this.args.slice(s),r.parseArg&&(o=o.reduce((i,a)=>e(r,a,i),r.defaultValue))):o===void 0&&(o=[]):s<this.args.length&&
(o=this.args[s],r.parseArg&&(o=e(r,o,r.defaultValue))),n[s]=o}),this.processedArgs=n}_chainOrCall(e,n){return e?.then&&typeof e.then=="function"?e.then(()=>n()):n()}_chainOrCallHooks(e,n){let r=e,s=[];
return this._getCommandAndAncestors().reverse().filter(o=>o._lifeCycleHooks[n]!==void 0).forEach(o=>{o._lifeCycleHooks[n].forEach(i=>{s.push({hookedCommand:o,callback:i})})}),n==="postAction"&&s.reverse(),
s.forEach(o=>{r=this._chainOrCall(r,()=>o.callback(o.hookedCommand,this))}),r}_chainOrCallSubCommandHook(e,n,r){let s=e;return this._lifeCycleHooks[r]!==void 0&&this._lifeCycleHooks[r].forEach(o=>{s=this.
_chainOrCall(s,()=>o(this,n))}),s}_parseCommand(e,n){let r=this.parseOptions(n);if(this._parseOptionsEnv(),this._parseOptionsImplied(),e=e.concat(r.operands),n=r.unknown,this.args=e.concat(n),e&&this.
_findCommand(e[0]))return this._dispatchSubcommand(e[0],e.slice(1),n);if(this._getHelpCommand()&&e[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(e[1]);if(this._defaultCommandName)
return this._outputHelpIfRequested(n),this._dispatchSubcommand(this._defaultCommandName,e,n);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help({error:!0}),
this._outputHelpIfRequested(r.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let s=()=>{r.unknown.length>0&&this.unknownOption(r.unknown[0])},o=`command:${this.name()}`;
if(this._actionHandler){s(),this._processArguments();let i;return i=this._chainOrCallHooks(i,"preAction"),i=this._chainOrCall(i,()=>this._actionHandler(this.processedArgs)),this.parent&&(i=this._chainOrCall(
i,()=>{this.parent.emit(o,e,n)})),i=this._chainOrCallHooks(i,"postAction"),i}if(this.parent?.listenerCount(o))s(),this._processArguments(),this.parent.emit(o,e,n);else if(e.length){if(this._findCommand(
"*"))return this._dispatchSubcommand("*",e,n);this.listenerCount("command:*")?this.emit("command:*",e,n):this.commands.length?this.unknownCommand():(s(),this._processArguments())}else this.commands.length?
(s(),this.help({error:!0})):(s(),this._processArguments())}_findCommand(e){if(e)return this.commands.find(n=>n._name===e||n._aliases.includes(e))}_findOption(e){return this.options.find(n=>n.is(e))}_checkForMissingMandatoryOptions(){
this._getCommandAndAncestors().forEach(e=>{e.options.forEach(n=>{n.mandatory&&e.getOptionValue(n.attributeName())===void 0&&e.missingMandatoryOptionValue(n)})})}_checkForConflictingLocalOptions(){let e=this.
options.filter(r=>{let s=r.attributeName();return this.getOptionValue(s)===void 0?!1:this.getOptionValueSource(s)!=="default"});e.filter(r=>r.conflictsWith.length>0).forEach(r=>{let s=e.find(o=>r.conflictsWith.
includes(o.attributeName()));s&&this._conflictingOption(r,s)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(e=>{e._checkForConflictingLocalOptions()})}parseOptions(e){let n=[],
r=[],s=n;function o(u){return u.length>1&&u[0]==="-"}let i=u=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(u)?!this._getCommandAndAncestors().some(f=>f.options.map(d=>d.short).some(d=>/^-\d$/.test(d))):!1,a=null,
l=null,c=0;for(;c<e.length||l;){let u=l??e[c++];if(l=null,u==="--"){s===r&&s.push(u),s.push(...e.slice(c));break}if(a&&(!o(u)||i(u))){this.emit(`option:${a.name()}`,u);continue}if(a=null,o(u)){let f=this.
_findOption(u);if(f){if(f.required){let d=e[c++];d===void 0&&this.optionMissingArgument(f),this.emit(`option:${f.name()}`,d)}else if(f.optional){let d=null;c<e.length&&(!o(e[c])||i(e[c]))&&(d=e[c++]),
this.emit(`option:${f.name()}`,d)}else this.emit(`option:${f.name()}`);a=f.variadic?f:null;continue}}if(u.length>2&&u[0]==="-"&&u[1]!=="-"){let f=this._findOption(`-${u[1]}`);if(f){f.required||f.optional&&
this._combineFlagAndOptionalValue?this.emit(`option:${f.name()}`,u.slice(2)):(this.emit(`option:${f.name()}`),l=`-${u.slice(2)}`);continue}}if(/^--[^=]+=/.test(u)){let f=u.indexOf("="),d=this._findOption(
u.slice(0,f));if(d&&(d.required||d.optional)){this.emit(`option:${d.name()}`,u.slice(f+1));continue}}if(s===n&&o(u)&&!(this.commands.length===0&&i(u))&&(s=r),(this._enablePositionalOptions||this._passThroughOptions)&&
n.length===0&&r.length===0){if(this._findCommand(u)){n.push(u),r.push(...e.slice(c));break}else if(this._getHelpCommand()&&u===this._getHelpCommand().name()){n.push(u,...e.slice(c));break}else if(this.
_defaultCommandName){r.push(u,...e.slice(c));break}}if(this._passThroughOptions){s.push(u,...e.slice(c));break}s.push(u)}return{operands:n,unknown:r}}opts(){if(this._storeOptionsAsProperties){let e={},
n=this.options.length;for(let r=0;r<n;r++){let s=this.options[r].attributeName();e[s]=s===this._versionOptionName?this._version:this[s]}return e}return this._optionValues}optsWithGlobals(){return this.
_getCommandAndAncestors().reduce((e,n)=>Object.assign(e,n.opts()),{})}error(e,n){this._outputConfiguration.outputError(`${e}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));let r=n||{},s=r.exitCode||1,o=r.code||"commander.error";this._exit(s,o,e)}_parseOptionsEnv(){this.options.forEach(e=>{if(e.envVar&&e.envVar in ne.env){let n=e.attributeName();
(this.getOptionValue(n)===void 0||["default","config","env"].includes(this.getOptionValueSource(n)))&&(e.required||e.optional?this.emit(`optionEnv:${e.name()}`,ne.env[e.envVar]):this.emit(`optionEnv:${e.
name()}`))}})}_parseOptionsImplied(){let e=new Rx(this.options),n=r=>this.getOptionValue(r)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(r));this.options.filter(r=>r.implied!==void 0&&
n(r.attributeName())&&e.valueFromOption(this.getOptionValue(r.attributeName()),r)).forEach(r=>{Object.keys(r.implied).filter(s=>!n(s)).forEach(s=>{this.setOptionValueWithSource(s,r.implied[s],"implied")})})}missingArgument(e){
let n=`error: missing required argument '${e}'`;this.error(n,{code:"commander.missingArgument"})}optionMissingArgument(e){let n=`error: option '${e.flags}' argument missing`;this.error(n,{code:"comman\
der.optionMissingArgument"})}missingMandatoryOptionValue(e){let n=`error: required option '${e.flags}' not specified`;this.error(n,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(e,n){
let r=i=>{let a=i.attributeName(),l=this.getOptionValue(a),c=this.options.find(f=>f.negate&&a===f.attributeName()),u=this.options.find(f=>!f.negate&&a===f.attributeName());return c&&(c.presetArg===void 0&&
l===!1||c.presetArg!==void 0&&l===c.presetArg)?c:u||i},s=i=>{let a=r(i),l=a.attributeName();return this.getOptionValueSource(l)==="env"?`environment variable '${a.envVar}'`:`option '${a.flags}'`},o=`e\
rror: ${s(e)} cannot be used with ${s(n)}`;this.error(o,{code:"commander.conflictingOption"})}unknownOption(e){if(this._allowUnknownOption)return;let n="";if(e.startsWith("--")&&this._showSuggestionAfterError){
let s=[],o=this;do{let i=o.createHelp().visibleOptions(o).filter(a=>a.long).map(a=>a.long);s=s.concat(i),o=o.parent}while(o&&!o._enablePositionalOptions);n=Xu(e,s)}let r=`error: unknown option '${e}'${n}`;
this.error(r,{code:"commander.unknownOption"})}_excessArguments(e){if(this._allowExcessArguments)return;let n=this.registeredArguments.length,r=n===1?"":"s",o=`error: too many arguments${this.parent?`\
 for '${this.name()}'`:""}. Expected ${n} argument${r} but got ${e.length}.`;this.error(o,{code:"commander.excessArguments"})}unknownCommand(){let e=this.args[0],n="";if(this._showSuggestionAfterError){
let s=[];this.createHelp().visibleCommands(this).forEach(o=>{s.push(o.name()),o.alias()&&s.push(o.alias())}),n=Xu(e,s)}let r=`error: unknown command '${e}'${n}`;this.error(r,{code:"commander.unknownCo\
mmand"})}version(e,n,r){if(e===void 0)return this._version;this._version=e,n=n||"-V, --version",r=r||"output the version number";let s=this.createOption(n,r);return this._versionOptionName=s.attributeName(),
this._registerOption(s),this.on("option:"+s.name(),()=>{this._outputConfiguration.writeOut(`${e}
`),this._exit(0,"commander.version",e)}),this}description(e,n){return e===void 0&&n===void 0?this._description:(this._description=e,n&&(this._argsDescription=n),this)}summary(e){return e===void 0?this.
_summary:(this._summary=e,this)}alias(e){if(e===void 0)return this._aliases[0];let n=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(n=this.commands[this.commands.
length-1]),e===n._name)throw new Error("Command alias can't be the same as its name");let r=this.parent?._findCommand(e);if(r){let s=[r.name()].concat(r.aliases()).join("|");throw new Error(`cannot ad\
d alias '${e}' to command '${this.name()}' as already have command '${s}'`)}return n._aliases.push(e),this}aliases(e){return e===void 0?this._aliases:(e.forEach(n=>this.alias(n)),this)}usage(e){if(e===
void 0){if(this._usage)return this._usage;let n=this.registeredArguments.map(r=>_x(r));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.
registeredArguments.length?n:[]).join(" ")}return this._usage=e,this}name(e){return e===void 0?this._name:(this._name=e,this)}helpGroup(e){return e===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=
e,this)}commandsGroup(e){return e===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=e,this)}optionsGroup(e){return e===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=e,this)}_initOptionGroup(e){
this._defaultOptionGroup&&!e.helpGroupHeading&&e.helpGroup(this._defaultOptionGroup)}_initCommandGroup(e){this._defaultCommandGroup&&!e.helpGroup()&&e.helpGroup(this._defaultCommandGroup)}nameFromFilename(e){
return this._name=Wt.basename(e,Wt.extname(e)),this}executableDir(e){return e===void 0?this._executableDir:(this._executableDir=e,this)}helpInformation(e){let n=this.createHelp(),r=this._getOutputContext(
e);n.prepareContext({error:r.error,helpWidth:r.helpWidth,outputHasColors:r.hasColors});let s=n.formatHelp(this,n);return r.hasColors?s:this._outputConfiguration.stripColor(s)}_getOutputContext(e){e=e||
{};let n=!!e.error,r,s,o;return n?(r=a=>this._outputConfiguration.writeErr(a),s=this._outputConfiguration.getErrHasColors(),o=this._outputConfiguration.getErrHelpWidth()):(r=a=>this._outputConfiguration.
writeOut(a),s=this._outputConfiguration.getOutHasColors(),o=this._outputConfiguration.getOutHelpWidth()),{error:n,write:a=>(s||(a=this._outputConfiguration.stripColor(a)),r(a)),hasColors:s,helpWidth:o}}outputHelp(e){
let n;typeof e=="function"&&(n=e,e=void 0);let r=this._getOutputContext(e),s={error:r.error,write:r.write,command:this};this._getCommandAndAncestors().reverse().forEach(i=>i.emit("beforeAllHelp",s)),this.
emit("beforeHelp",s);let o=this.helpInformation({error:r.error});if(n&&(o=n(o),typeof o!="string"&&!Buffer.isBuffer(o)))throw new Error("outputHelp callback must return a string or a Buffer");r.write(
o),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",s),this._getCommandAndAncestors().forEach(i=>i.emit("afterAllHelp",s))}helpOption(e,n){return typeof e=="boo\
lean"?(e?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(e??
"-h, --help",n??"display help for command"),(e||n)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(e){
return this._helpOption=e,this._initOptionGroup(e),this}help(e){this.outputHelp(e);let n=Number(ne.exitCode??0);n===0&&e&&typeof e!="function"&&e.error&&(n=1),this._exit(n,"commander.help","(outputHel\
p)")}addHelpText(e,n){let r=["beforeAll","before","after","afterAll"];if(!r.includes(e))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${r.join("', '")}'`);let s=`${e}Help`;return this.on(s,o=>{let i;typeof n=="function"?i=n({error:o.error,command:o.command}):i=n,i&&o.write(`${i}
`)}),this}_outputHelpIfRequested(e){let n=this._getHelpOption();n&&e.find(s=>n.is(s))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function Ju(t){return t.map(e=>{if(!e.
startsWith("--inspect"))return e;let n,r="127.0.0.1",s="9229",o;return(o=e.match(/^(--inspect(-brk)?)$/))!==null?n=o[1]:(o=e.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(n=o[1],/^\d+$/.test(o[3])?
s=o[3]:r=o[3]):(o=e.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(n=o[1],r=o[3],s=o[4]),n&&s!=="0"?`${n}=${r}:${parseInt(s)+1}`:e})}function Fa(){if(ne.env.NO_COLOR||ne.env.FORCE_COLOR===
"0"||ne.env.FORCE_COLOR==="false")return!1;if(ne.env.FORCE_COLOR||ne.env.CLICOLOR_FORCE!==void 0)return!0}ja.Command=Pa;ja.useColor=Fa});var tf=ue(at=>{var{Argument:Zu}=io(),{Command:Ga}=Yu(),{CommanderError:Cx,InvalidArgumentError:Qu}=ts(),{Help:Ix}=Ra(),{Option:ef}=Ma();at.program=new Ga;at.createCommand=t=>new Ga(t);at.createOption=
(t,e)=>new ef(t,e);at.createArgument=(t,e)=>new Zu(t,e);at.Command=Ga;at.Option=ef;at.Argument=Zu;at.Help=Ix;at.CommanderError=Cx;at.InvalidArgumentError=Qu;at.InvalidOptionArgumentError=Qu});var rs=ue((kC,ff)=>{"use strict";var af="[^\\\\/]",Dx="(?=.)",lf="[^/]",Wa="(?:\\/|$)",cf="(?:^|\\/)",Ha=`\\.{1,2}${Wa}`,Px="(?!\\.)",Fx=`(?!${cf}${Ha})`,jx=`(?!\\.{0,1}${Wa})`,Gx=`(?!${Ha})`,Bx="[^.\\\
/]",Wx=`${lf}*?`,Hx="/",uf={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:Dx,QMARK:lf,END_ANCHOR:Wa,DOTS_SLASH:Ha,NO_DOT:Px,NO_DOTS:Fx,NO_DOT_SLASH:jx,NO_DOTS_SLASH:Gx,
QMARK_NO_DOT:Bx,STAR:Wx,START_ANCHOR:cf,SEP:Hx},Ux={...uf,SLASH_LITERAL:"[\\\\/]",QMARK:af,STAR:`${af}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},qx={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};ff.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:qx,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(t){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${t.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(t){return t===!0?Ux:uf}}});var ss=ue(He=>{"use strict";var{REGEX_BACKSLASH:zx,REGEX_REMOVE_BACKSLASH:Vx,REGEX_SPECIAL_CHARS:Kx,REGEX_SPECIAL_CHARS_GLOBAL:Xx}=rs();He.isObject=t=>t!==null&&typeof t=="object"&&!Array.isArray(t);He.
hasRegexChars=t=>Kx.test(t);He.isRegexChar=t=>t.length===1&&He.hasRegexChars(t);He.escapeRegex=t=>t.replace(Xx,"\\$1");He.toPosixSlashes=t=>t.replace(zx,"/");He.isWindows=()=>{if(typeof navigator<"u"&&
navigator.platform){let t=navigator.platform.toLowerCase();return t==="win32"||t==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};He.removeBackslashes=t=>t.replace(
Vx,e=>e==="\\"?"":e);He.escapeLast=(t,e,n)=>{let r=t.lastIndexOf(e,n);return r===-1?t:t[r-1]==="\\"?He.escapeLast(t,e,r-1):`${t.slice(0,r)}\\${t.slice(r)}`};He.removePrefix=(t,e={})=>{let n=t;return n.
startsWith("./")&&(n=n.slice(2),e.prefix="./"),n};He.wrapOutput=(t,e={},n={})=>{let r=n.contains?"":"^",s=n.contains?"":"$",o=`${r}(?:${t})${s}`;return e.negated===!0&&(o=`(?:^(?!${o}).*$)`),o};He.basename=
(t,{windows:e}={})=>{let n=t.split(e?/[\\/]/:"/"),r=n[n.length-1];return r===""?n[n.length-2]:r}});var wf=ue((SC,bf)=>{"use strict";var df=ss(),{CHAR_ASTERISK:Ua,CHAR_AT:Jx,CHAR_BACKWARD_SLASH:Kn,CHAR_COMMA:Yx,CHAR_DOT:qa,CHAR_EXCLAMATION_MARK:za,CHAR_FORWARD_SLASH:yf,CHAR_LEFT_CURLY_BRACE:Va,CHAR_LEFT_PARENTHESES:fo,
CHAR_LEFT_SQUARE_BRACKET:Zx,CHAR_PLUS:Qx,CHAR_QUESTION_MARK:pf,CHAR_RIGHT_CURLY_BRACE:ek,CHAR_RIGHT_PARENTHESES:mf,CHAR_RIGHT_SQUARE_BRACKET:tk}=rs(),hf=t=>t===yf||t===Kn,gf=t=>{t.isPrefix!==!0&&(t.depth=
t.isGlobstar?1/0:1)},nk=(t,e)=>{let n=e||{},r=t.length-1,s=n.parts===!0||n.tokens===!0||n.scanToEnd===!0,o=[],i=[],a=[],l=t,c=-1,u=0,f=0,d=!1,p=!1,m=!1,h=!1,w=!1,y=!1,g=!1,b=!1,E=!1,O=!1,v=0,$,R,C={value:"",
depth:0,isGlob:!1},A=()=>c>=r,se=()=>l.charCodeAt(c+1),Z=()=>($=R,l.charCodeAt(++c));for(;c<r;){R=Z();let J;if(R===Kn){g=C.backslashes=!0,R=Z(),R===Va&&(y=!0);continue}if(y===!0||R===Va){for(v++;A()!==
!0&&(R=Z());){if(R===Kn){g=C.backslashes=!0,Z();continue}if(R===Va){v++;continue}if(y!==!0&&R===qa&&(R=Z())===qa){if(d=C.isBrace=!0,m=C.isGlob=!0,O=!0,s===!0)continue;break}if(y!==!0&&R===Yx){if(d=C.isBrace=
!0,m=C.isGlob=!0,O=!0,s===!0)continue;break}if(R===ek&&(v--,v===0)){y=!1,d=C.isBrace=!0,O=!0;break}}if(s===!0)continue;break}if(R===yf){if(o.push(c),i.push(C),C={value:"",depth:0,isGlob:!1},O===!0)continue;
if($===qa&&c===u+1){u+=2;continue}f=c+1;continue}if(n.noext!==!0&&(R===Qx||R===Jx||R===Ua||R===pf||R===za)===!0&&se()===fo){if(m=C.isGlob=!0,h=C.isExtglob=!0,O=!0,R===za&&c===u&&(E=!0),s===!0){let Qe=0;
for(;A()!==!0&&(R=Z());){if(R===Kn){g=C.backslashes=!0,Z();continue}if(R===fo){Qe++;continue}if(R===mf&&--Qe===0){O=!0;break}}continue}break}if(R===Ua){if($===Ua&&(w=C.isGlobstar=!0),m=C.isGlob=!0,O=!0,
s===!0)continue;break}if(R===pf){if(m=C.isGlob=!0,O=!0,s===!0)continue;break}if(R===Zx){for(;A()!==!0&&(J=Z());){if(J===Kn){g=C.backslashes=!0,Z();continue}if(J===tk){p=C.isBracket=!0,m=C.isGlob=!0,O=
!0;break}}if(s===!0)continue;break}if(n.nonegate!==!0&&R===za&&c===u){b=C.negated=!0,u++;continue}if(n.noparen!==!0&&R===fo){if(m=C.isGlob=!0,s===!0){let We=1;for(;A()!==!0&&(R=Z());){if(R===Kn){g=C.backslashes=
!0,Z();continue}if(R===fo){We++;continue}if(R===mf&&--We===0){O=!0;break}}continue}break}if(m===!0){if(O=!0,s===!0)continue;break}}n.noext===!0&&(h=!1,m=!1);let re=l,k="",S="";u>0&&(k=l.slice(0,u),l=l.
slice(u),f-=u),re&&m===!0&&f>0?(re=l.slice(0,f),S=l.slice(f)):m===!0?(re="",S=l):re=l,re&&re!==""&&re!=="/"&&re!==l&&hf(re.charCodeAt(re.length-1))&&(re=re.slice(0,-1)),n.unescape===!0&&(S&&(S=df.removeBackslashes(
S)),re&&g===!0&&(re=df.removeBackslashes(re)));let je={prefix:k,input:t,start:u,base:re,glob:S,isBrace:d,isBracket:p,isGlob:m,isExtglob:h,isGlobstar:w,negated:b,negatedExtglob:E};if(n.tokens===!0&&(je.
maxDepth=0,hf(R)||i.push(C),je.tokens=i),n.parts===!0||n.tokens===!0){let J;for(let ye=0;ye<o.length;ye++){let qn=J!==void 0?J+1:u,es=o[ye],Sn=t.slice(qn,es);n.tokens&&(ye===0&&u!==0?(i[ye].isPrefix=!0,
i[ye].value=k):i[ye].value=Sn,gf(i[ye]),je.maxDepth+=i[ye].depth),es>=u&&(a.push(Sn),J=es)}let We=J!==void 0?J+1:u,Qe=t.slice(We);a.push(Qe),n.tokens&&J&&J+1<t.length&&(i[i.length-1].value=Qe,gf(i[i.length-
1]),je.maxDepth+=i[i.length-1].depth),je.slashes=o,je.parts=a}return je};bf.exports=nk});var Sf=ue((AC,vf)=>{"use strict";var os=rs(),et=ss(),{MAX_LENGTH:po,POSIX_REGEX_SOURCE:rk,REGEX_NON_SPECIAL_CHARS:sk,REGEX_SPECIAL_CHARS_BACKREF:ok,REPLACEMENTS:xf}=os,ik=(t,e)=>{if(typeof e.expandRange==
"function")return e.expandRange(...t,e);t.sort();let n=`[${t.join("-")}]`;try{new RegExp(n)}catch{return t.map(s=>et.escapeRegex(s)).join("..")}return n},Xn=(t,e)=>`Missing ${t}: "${e}" - use "\\\\${e}\
" to match literal characters`,kf=t=>{let e=[],n=0,r=0,s=0,o="",i=!1;for(let a of t){if(i===!0){o+=a,i=!1;continue}if(a==="\\"){o+=a,i=!0;continue}if(a==='"'){s=s===1?0:1,o+=a;continue}if(s===0){if(a===
"[")n++;else if(a==="]"&&n>0)n--;else if(n===0){if(a==="(")r++;else if(a===")"&&r>0)r--;else if(a==="|"&&r===0){e.push(o),o="";continue}}}o+=a}return e.push(o),e},ak=t=>{let e=!1;for(let n of t){if(e===
!0){e=!1;continue}if(n==="\\"){e=!0;continue}if(/[?*+@!()[\]{}]/.test(n))return!1}return!0},Xa=t=>{let e=t.trim(),n=!0;for(;n===!0;)n=!1,/^@\([^\\()[\]{}|]+\)$/.test(e)&&(e=e.slice(2,-1),n=!0);if(ak(e))
return e.replace(/\\(.)/g,"$1")},lk=t=>{let e=t.map(Xa).filter(Boolean);for(let n=0;n<e.length;n++)for(let r=n+1;r<e.length;r++){let s=e[n],o=e[r],i=s[0];if(!(!i||s!==i.repeat(s.length)||o!==i.repeat(
o.length))&&(s===o||s.startsWith(o)||o.startsWith(s)))return!0}return!1},Ka=(t,e=!0)=>{if(t[0]!=="+"&&t[0]!=="*"||t[1]!=="(")return;let n=0,r=0,s=0,o=!1;for(let i=1;i<t.length;i++){let a=t[i];if(o===!0){
o=!1;continue}if(a==="\\"){o=!0;continue}if(a==='"'){s=s===1?0:1;continue}if(s!==1){if(a==="["){n++;continue}if(a==="]"&&n>0){n--;continue}if(!(n>0)){if(a==="("){r++;continue}if(a===")"&&(r--,r===0))return e===
!0&&i!==t.length-1?void 0:{type:t[0],body:t.slice(2,i),end:i}}}}},ck=t=>`${t.length===1?et.escapeRegex(t[0]):`[${t.map(n=>et.escapeRegex(n)).join("")}]`}*`,uk=t=>{let e=0,n=[];for(;e<t.length;){let r=Ka(
t.slice(e),!1);if(!r||r.type!=="*")return;let s=kf(r.body).map(i=>i.trim());if(s.length!==1)return;let o=Xa(s[0]);if(!o||o.length!==1)return;n.push(o),e+=r.end+1}if(!(n.length<1))return n},fk=t=>{let e=0,
n=t.trim(),r=Ka(n);for(;r;)e++,n=r.body.trim(),r=Ka(n);return e},dk=(t,e)=>{if(e.maxExtglobRecursion===!1)return{risky:!1};let n=typeof e.maxExtglobRecursion=="number"?e.maxExtglobRecursion:os.DEFAULT_MAX_EXTGLOB_RECURSION,
r=kf(t).map(a=>a.trim());if(r.length>1&&(r.some(a=>a==="")||r.some(a=>/^[*?]+$/.test(a))||lk(r)))return{risky:!0};let s=[],o=!1,i=!0;for(let a of r){let l=uk(a);if(l){o=!0,s.push(...l);continue}let c=Xa(
a);if(c&&c.length===1){s.push(c);continue}if(i=!1,fk(a)>n)return{risky:!0}}return o?i?{risky:!0,safeOutput:ck([...new Set(s)])}:{risky:!0}:{risky:!1}},Ja=(t,e)=>{if(typeof t!="string")throw new TypeError(
"Expected a string");t=xf[t]||t;let n={...e},r=typeof n.maxLength=="number"?Math.min(po,n.maxLength):po,s=t.length;if(s>r)throw new SyntaxError(`Input length: ${s}, exceeds maximum allowed length: ${r}`);
let o={type:"bos",value:"",output:n.prepend||""},i=[o],a=n.capture?"":"?:",l=os.globChars(n.windows),c=os.extglobChars(l),{DOT_LITERAL:u,PLUS_LITERAL:f,SLASH_LITERAL:d,ONE_CHAR:p,DOTS_SLASH:m,NO_DOT:h,
NO_DOT_SLASH:w,NO_DOTS_SLASH:y,QMARK:g,QMARK_NO_DOT:b,STAR:E,START_ANCHOR:O}=l,v=L=>`(${a}(?:(?!${O}${L.dot?m:u}).)*?)`,$=n.dot?"":h,R=n.dot?g:b,C=n.bash===!0?v(n):E;n.capture&&(C=`(${C})`),typeof n.noext==
"boolean"&&(n.noextglob=n.noext);let A={input:t,index:-1,start:0,dot:n.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:i};t=et.
removePrefix(t,A),s=t.length;let se=[],Z=[],re=[],k=o,S,je=()=>A.index===s-1,J=A.peek=(L=1)=>t[A.index+L],We=A.advance=()=>t[++A.index]||"",Qe=()=>t.slice(A.index+1),ye=(L="",le=0)=>{A.consumed+=L,A.index+=
le},qn=L=>{A.output+=L.output!=null?L.output:L.value,ye(L.value)},es=()=>{let L=1;for(;J()==="!"&&(J(2)!=="("||J(3)==="?");)We(),A.start++,L++;return L%2===0?!1:(A.negated=!0,A.start++,!0)},Sn=L=>{A[L]++,
re.push(L)},sn=L=>{A[L]--,re.pop()},z=L=>{if(k.type==="globstar"){let le=A.braces>0&&(L.type==="comma"||L.type==="brace"),I=L.extglob===!0||se.length&&(L.type==="pipe"||L.type==="paren");L.type!=="sla\
sh"&&L.type!=="paren"&&!le&&!I&&(A.output=A.output.slice(0,-k.output.length),k.type="star",k.value="*",k.output=C,A.output+=k.output)}if(se.length&&L.type!=="paren"&&(se[se.length-1].inner+=L.value),(L.
value||L.output)&&qn(L),k&&k.type==="text"&&L.type==="text"){k.output=(k.output||k.value)+L.value,k.value+=L.value;return}L.prev=k,i.push(L),k=L},so=(L,le)=>{let I={...c[le],conditions:1,inner:""};I.prev=
k,I.parens=A.parens,I.output=A.output,I.startIndex=A.index,I.tokensIndex=i.length;let V=(n.capture?"(":"")+I.open;Sn("parens"),z({type:L,value:le,output:A.output?"":p}),z({type:"paren",extglob:!0,value:We(),
output:V}),se.push(I)},fx=L=>{let le=t.slice(L.startIndex,A.index+1),I=t.slice(L.startIndex+2,A.index),V=dk(I,n);if((L.type==="plus"||L.type==="star")&&V.risky){let oe=V.safeOutput?(L.output?"":p)+(n.
capture?`(${V.safeOutput})`:V.safeOutput):void 0,Tt=i[L.tokensIndex];Tt.type="text",Tt.value=le,Tt.output=oe||et.escapeRegex(le);for(let An=L.tokensIndex+1;An<i.length;An++)i[An].value="",i[An].output=
"",delete i[An].suffix;A.output=L.output+Tt.output,A.backtrack=!0,z({type:"paren",extglob:!0,value:S,output:""}),sn("parens");return}let ae=L.close+(n.capture?")":""),be;if(L.type==="negate"){let oe=C;
if(L.inner&&L.inner.length>1&&L.inner.includes("/")&&(oe=v(n)),(oe!==C||je()||/^\)+$/.test(Qe()))&&(ae=L.close=`)$))${oe}`),L.inner.includes("*")&&(be=Qe())&&/^\.[^\\/.]+$/.test(be)){let Tt=Ja(be,{...e,
fastpaths:!1}).output;ae=L.close=`)${Tt})${oe})`}L.prev.type==="bos"&&(A.negatedExtglob=!0)}z({type:"paren",extglob:!0,value:S,output:ae}),sn("parens")};if(n.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(
t)){let L=!1,le=t.replace(ok,(I,V,ae,be,oe,Tt)=>be==="\\"?(L=!0,I):be==="?"?V?V+be+(oe?g.repeat(oe.length):""):Tt===0?R+(oe?g.repeat(oe.length):""):g.repeat(ae.length):be==="."?u.repeat(ae.length):be===
"*"?V?V+be+(oe?C:""):C:V?I:`\\${I}`);return L===!0&&(n.unescape===!0?le=le.replace(/\\/g,""):le=le.replace(/\\+/g,I=>I.length%2===0?"\\\\":I?"\\":"")),le===t&&n.contains===!0?(A.output=t,A):(A.output=
et.wrapOutput(le,A,e),A)}for(;!je();){if(S=We(),S==="\0")continue;if(S==="\\"){let I=J();if(I==="/"&&n.bash!==!0||I==="."||I===";")continue;if(!I){S+="\\",z({type:"text",value:S});continue}let V=/^\\+/.
exec(Qe()),ae=0;if(V&&V[0].length>2&&(ae=V[0].length,A.index+=ae,ae%2!==0&&(S+="\\")),n.unescape===!0?S=We():S+=We(),A.brackets===0){z({type:"text",value:S});continue}}if(A.brackets>0&&(S!=="]"||k.value===
"["||k.value==="[^")){if(n.posix!==!1&&S===":"){let I=k.value.slice(1);if(I.includes("[")&&(k.posix=!0,I.includes(":"))){let V=k.value.lastIndexOf("["),ae=k.value.slice(0,V),be=k.value.slice(V+2),oe=rk[be];
if(oe){k.value=ae+oe,A.backtrack=!0,We(),!o.output&&i.indexOf(k)===1&&(o.output=p);continue}}}(S==="["&&J()!==":"||S==="-"&&J()==="]")&&(S=`\\${S}`),S==="]"&&(k.value==="["||k.value==="[^")&&(S=`\\${S}`),
n.posix===!0&&S==="!"&&k.value==="["&&(S="^"),k.value+=S,qn({value:S});continue}if(A.quotes===1&&S!=='"'){S=et.escapeRegex(S),k.value+=S,qn({value:S});continue}if(S==='"'){A.quotes=A.quotes===1?0:1,n.
keepQuotes===!0&&z({type:"text",value:S});continue}if(S==="("){Sn("parens"),z({type:"paren",value:S});continue}if(S===")"){if(A.parens===0&&n.strictBrackets===!0)throw new SyntaxError(Xn("opening","("));
let I=se[se.length-1];if(I&&A.parens===I.parens+1){fx(se.pop());continue}z({type:"paren",value:S,output:A.parens?")":"\\)"}),sn("parens");continue}if(S==="["){if(n.nobracket===!0||!Qe().includes("]")){
if(n.nobracket!==!0&&n.strictBrackets===!0)throw new SyntaxError(Xn("closing","]"));S=`\\${S}`}else Sn("brackets");z({type:"bracket",value:S});continue}if(S==="]"){if(n.nobracket===!0||k&&k.type==="br\
acket"&&k.value.length===1){z({type:"text",value:S,output:`\\${S}`});continue}if(A.brackets===0){if(n.strictBrackets===!0)throw new SyntaxError(Xn("opening","["));z({type:"text",value:S,output:`\\${S}`});
continue}sn("brackets");let I=k.value.slice(1);if(k.posix!==!0&&I[0]==="^"&&!I.includes("/")&&(S=`/${S}`),k.value+=S,qn({value:S}),n.literalBrackets===!1||et.hasRegexChars(I))continue;let V=et.escapeRegex(
k.value);if(A.output=A.output.slice(0,-k.value.length),n.literalBrackets===!0){A.output+=V,k.value=V;continue}k.value=`(${a}${V}|${k.value})`,A.output+=k.value;continue}if(S==="{"&&n.nobrace!==!0){Sn(
"braces");let I={type:"brace",value:S,output:"(",outputIndex:A.output.length,tokensIndex:A.tokens.length};Z.push(I),z(I);continue}if(S==="}"){let I=Z[Z.length-1];if(n.nobrace===!0||!I){z({type:"text",
value:S,output:S});continue}let V=")";if(I.dots===!0){let ae=i.slice(),be=[];for(let oe=ae.length-1;oe>=0&&(i.pop(),ae[oe].type!=="brace");oe--)ae[oe].type!=="dots"&&be.unshift(ae[oe].value);V=ik(be,n),
A.backtrack=!0}if(I.comma!==!0&&I.dots!==!0){let ae=A.output.slice(0,I.outputIndex),be=A.tokens.slice(I.tokensIndex);I.value=I.output="\\{",S=V="\\}",A.output=ae;for(let oe of be)A.output+=oe.output||
oe.value}z({type:"brace",value:S,output:V}),sn("braces"),Z.pop();continue}if(S==="|"){se.length>0&&se[se.length-1].conditions++,z({type:"text",value:S});continue}if(S===","){let I=S,V=Z[Z.length-1];V&&
re[re.length-1]==="braces"&&(V.comma=!0,I="|"),z({type:"comma",value:S,output:I});continue}if(S==="/"){if(k.type==="dot"&&A.index===A.start+1){A.start=A.index+1,A.consumed="",A.output="",i.pop(),k=o;continue}
z({type:"slash",value:S,output:d});continue}if(S==="."){if(A.braces>0&&k.type==="dot"){k.value==="."&&(k.output=u);let I=Z[Z.length-1];k.type="dots",k.output+=S,k.value+=S,I.dots=!0;continue}if(A.braces+
A.parens===0&&k.type!=="bos"&&k.type!=="slash"){z({type:"text",value:S,output:u});continue}z({type:"dot",value:S,output:u});continue}if(S==="?"){if(!(k&&k.value==="(")&&n.noextglob!==!0&&J()==="("&&J(
2)!=="?"){so("qmark",S);continue}if(k&&k.type==="paren"){let V=J(),ae=S;(k.value==="("&&!/[!=<:]/.test(V)||V==="<"&&!/<([!=]|\w+>)/.test(Qe()))&&(ae=`\\${S}`),z({type:"text",value:S,output:ae});continue}
if(n.dot!==!0&&(k.type==="slash"||k.type==="bos")){z({type:"qmark",value:S,output:b});continue}z({type:"qmark",value:S,output:g});continue}if(S==="!"){if(n.noextglob!==!0&&J()==="("&&(J(2)!=="?"||!/[!=<:]/.
test(J(3)))){so("negate",S);continue}if(n.nonegate!==!0&&A.index===0){es();continue}}if(S==="+"){if(n.noextglob!==!0&&J()==="("&&J(2)!=="?"){so("plus",S);continue}if(k&&k.value==="("||n.regex===!1){z(
{type:"plus",value:S,output:f});continue}if(k&&(k.type==="bracket"||k.type==="paren"||k.type==="brace")||A.parens>0){z({type:"plus",value:S});continue}z({type:"plus",value:f});continue}if(S==="@"){if(n.
noextglob!==!0&&J()==="("&&J(2)!=="?"){z({type:"at",extglob:!0,value:S,output:""});continue}z({type:"text",value:S});continue}if(S!=="*"){(S==="$"||S==="^")&&(S=`\\${S}`);let I=sk.exec(Qe());I&&(S+=I[0],
A.index+=I[0].length),z({type:"text",value:S});continue}if(k&&(k.type==="globstar"||k.star===!0)){k.type="star",k.star=!0,k.value+=S,k.output=C,A.backtrack=!0,A.globstar=!0,ye(S);continue}let L=Qe();if(n.
noextglob!==!0&&/^\([^?]/.test(L)){so("star",S);continue}if(k.type==="star"){if(n.noglobstar===!0){ye(S);continue}let I=k.prev,V=I.prev,ae=I.type==="slash"||I.type==="bos",be=V&&(V.type==="star"||V.type===
"globstar");if(n.bash===!0&&(!ae||L[0]&&L[0]!=="/")){z({type:"star",value:S,output:""});continue}let oe=A.braces>0&&(I.type==="comma"||I.type==="brace"),Tt=se.length&&(I.type==="pipe"||I.type==="paren");
if(!ae&&I.type!=="paren"&&!oe&&!Tt){z({type:"star",value:S,output:""});continue}for(;L.slice(0,3)==="/**";){let zn=t[A.index+4];if(zn&&zn!=="/")break;L=L.slice(3),ye("/**",3)}let An=je()||A.parens>0&&
L===")".repeat(A.parens)&&!se.some(zn=>zn.type==="negate");if(I.type==="bos"&&je()){k.type="globstar",k.value+=S,k.output=v(n),A.output=k.output,A.globstar=!0,ye(S);continue}if(I.type==="slash"&&I.prev.
type!=="bos"&&!be&&An){A.output=A.output.slice(0,-(I.output+k.output).length),I.output=`(?:${I.output}`,k.type="globstar",k.output=v(n)+(n.strictSlashes?")":"|$)"),k.value+=S,A.globstar=!0,A.output+=I.
output+k.output,ye(S);continue}if(I.type==="slash"&&I.prev.type!=="bos"&&L[0]==="/"){let zn=L[1]!==void 0?"|$":"";A.output=A.output.slice(0,-(I.output+k.output).length),I.output=`(?:${I.output}`,k.type=
"globstar",k.output=`${v(n)}${d}|${d}${zn})`,k.value+=S,A.output+=I.output+k.output,A.globstar=!0,ye(S+We()),z({type:"slash",value:"/",output:""});continue}if(I.type==="bos"&&L[0]==="/"){k.type="globs\
tar",k.value+=S,k.output=`(?:^|${d}|${v(n)}${d})`,A.output=k.output,A.globstar=!0,ye(S+We()),z({type:"slash",value:"/",output:""});continue}A.output=A.output.slice(0,-k.output.length),k.type="globstar",
k.output=v(n),k.value+=S,A.output+=k.output,A.globstar=!0,ye(S);continue}let le={type:"star",value:S,output:C};if(n.bash===!0){le.output=".*?",(k.type==="bos"||k.type==="slash")&&(le.output=$+le.output),
z(le);continue}if(k&&(k.type==="bracket"||k.type==="paren")&&n.regex===!0){le.output=S,z(le);continue}(A.index===A.start||k.type==="slash"||k.type==="dot")&&(k.type==="dot"?(A.output+=w,k.output+=w):n.
dot===!0?(A.output+=y,k.output+=y):(A.output+=$,k.output+=$),J()!=="*"&&(A.output+=p,k.output+=p)),z(le)}for(;A.brackets>0;){if(n.strictBrackets===!0)throw new SyntaxError(Xn("closing","]"));A.output=
et.escapeLast(A.output,"["),sn("brackets")}for(;A.parens>0;){if(n.strictBrackets===!0)throw new SyntaxError(Xn("closing",")"));A.output=et.escapeLast(A.output,"("),sn("parens")}for(;A.braces>0;){if(n.
strictBrackets===!0)throw new SyntaxError(Xn("closing","}"));A.output=et.escapeLast(A.output,"{"),sn("braces")}if(n.strictSlashes!==!0&&(k.type==="star"||k.type==="bracket")&&z({type:"maybe_slash",value:"",
output:`${d}?`}),A.backtrack===!0){A.output="";for(let L of A.tokens)A.output+=L.output!=null?L.output:L.value,L.suffix&&(A.output+=L.suffix)}return A};Ja.fastpaths=(t,e)=>{let n={...e},r=typeof n.maxLength==
"number"?Math.min(po,n.maxLength):po,s=t.length;if(s>r)throw new SyntaxError(`Input length: ${s}, exceeds maximum allowed length: ${r}`);t=xf[t]||t;let{DOT_LITERAL:o,SLASH_LITERAL:i,ONE_CHAR:a,DOTS_SLASH:l,
NO_DOT:c,NO_DOTS:u,NO_DOTS_SLASH:f,STAR:d,START_ANCHOR:p}=os.globChars(n.windows),m=n.dot?u:c,h=n.dot?f:c,w=n.capture?"":"?:",y={negated:!1,prefix:""},g=n.bash===!0?".*?":d;n.capture&&(g=`(${g})`);let b=$=>$.
noglobstar===!0?g:`(${w}(?:(?!${p}${$.dot?l:o}).)*?)`,E=$=>{switch($){case"*":return`${m}${a}${g}`;case".*":return`${o}${a}${g}`;case"*.*":return`${m}${g}${o}${a}${g}`;case"*/*":return`${m}${g}${i}${a}${h}${g}`;case"\
**":return m+b(n);case"**/*":return`(?:${m}${b(n)}${i})?${h}${a}${g}`;case"**/*.*":return`(?:${m}${b(n)}${i})?${h}${g}${o}${a}${g}`;case"**/.*":return`(?:${m}${b(n)}${i})?${o}${a}${g}`;default:{let R=/^(.*?)\.(\w+)$/.
exec($);if(!R)return;let C=E(R[1]);return C?C+o+R[2]:void 0}}},O=et.removePrefix(t,y),v=E(O);return v&&n.strictSlashes!==!0&&(v+=`${i}?`),v};vf.exports=Ja});var Of=ue((EC,Ef)=>{"use strict";var pk=wf(),Ya=Sf(),Af=ss(),mk=rs(),hk=t=>t&&typeof t=="object"&&!Array.isArray(t),me=(t,e,n=!1)=>{if(Array.isArray(t)){let u=t.map(d=>me(d,e,n));return d=>{for(let p of u){
let m=p(d);if(m)return m}return!1}}let r=hk(t)&&t.tokens&&t.input;if(t===""||typeof t!="string"&&!r)throw new TypeError("Expected pattern to be a non-empty string");let s=e||{},o=s.windows,i=r?me.compileRe(
t,e):me.makeRe(t,e,!1,!0),a=i.state;delete i.state;let l=()=>!1;if(s.ignore){let u={...e,ignore:null,onMatch:null,onResult:null};l=me(s.ignore,u,n)}let c=(u,f=!1)=>{let{isMatch:d,match:p,output:m}=me.
test(u,i,e,{glob:t,posix:o}),h={glob:t,state:a,regex:i,posix:o,input:u,output:m,match:p,isMatch:d};return typeof s.onResult=="function"&&s.onResult(h),d===!1?(h.isMatch=!1,f?h:!1):l(u)?(typeof s.onIgnore==
"function"&&s.onIgnore(h),h.isMatch=!1,f?h:!1):(typeof s.onMatch=="function"&&s.onMatch(h),f?h:!0)};return n&&(c.state=a),c};me.test=(t,e,n,{glob:r,posix:s}={})=>{if(typeof t!="string")throw new TypeError(
"Expected input to be a string");if(t==="")return{isMatch:!1,output:""};let o=n||{},i=o.format||(s?Af.toPosixSlashes:null),a=t===r,l=a&&i?i(t):t;return a===!1&&(l=i?i(t):t,a=l===r),(a===!1||o.capture===
!0)&&(o.matchBase===!0||o.basename===!0?a=me.matchBase(t,e,n,s):a=e.exec(l)),{isMatch:!!a,match:a,output:l}};me.matchBase=(t,e,n,r=n&&n.windows)=>(e instanceof RegExp?e:me.makeRe(e,n)).test(Af.basename(
t,{windows:r}));me.isMatch=(t,e,n)=>me(e,n)(t);me.parse=(t,e)=>Array.isArray(t)?t.map(n=>me.parse(n,e)):Ya(t,{...e,fastpaths:!1});me.scan=(t,e)=>pk(t,e);me.compileRe=(t,e,n=!1,r=!1)=>{if(n===!0)return t.
output;let s=e||{},o=s.contains?"":"^",i=s.contains?"":"$",a=`${o}(?:${t.output})${i}`;t&&t.negated===!0&&(a=`^(?!${a}).*$`);let l=me.toRegex(a,e);return r===!0&&(l.state=t),l};me.makeRe=(t,e={},n=!1,r=!1)=>{
if(!t||typeof t!="string")throw new TypeError("Expected a non-empty string");let s={negated:!1,fastpaths:!0};return e.fastpaths!==!1&&(t[0]==="."||t[0]==="*")&&(s.output=Ya.fastpaths(t,e)),s.output||(s=
Ya(t,e)),me.compileRe(s,e,n,r)};me.toRegex=(t,e)=>{try{let n=e||{};return new RegExp(t,n.flags||(n.nocase?"i":""))}catch(n){if(e&&e.debug===!0)throw n;return/$^/}};me.constants=mk;Ef.exports=me});var Rf=ue((OC,$f)=>{"use strict";var _f=Of(),gk=ss();function Tf(t,e,n=!1){return e&&(e.windows===null||e.windows===void 0)&&(e={...e,windows:gk.isWindows()}),_f(t,e,n)}Object.assign(Tf,_f);$f.exports=
Tf});var Zf=ue((UC,xo)=>{function Hf(t){return Array.isArray(t)?t:[t]}var er=void 0,wt="",nr=" ",Ie="\\",Ck=/[.*+?()[\]{}^$|\\/]/,Uf="\uFEFF",Ik=/^\/\*{2,}$/,Lk=/^\\!/,Mk=/^\\#/,Nk=/\r?\n/g,Dk="//",tr=47,Ff=46,
nt="/",qf="node-ignore";typeof Symbol<"u"&&(qf=Symbol.for("node-ignore"));var zf=qf,Tn=(t,e,n)=>(Object.defineProperty(t,e,{value:n}),n),Vf=()=>!1,jf={alnum:"0-9A-Za-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\
\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"!-.:-@\\[-`{-~",space:" \\t\\n\\r",upper:"A-Z",xdigit:"0-9A-Fa-f"},Pk="\\]^-[",ho=t=>Pk.indexOf(t)<0?t:Ie+t,Fk="(?!\\/)",
jk=(t,e)=>{if(t)return`[^\\/${e}]`;let n=`[${e}]`;return new RegExp(n).test("/")?Fk+n:n},Gk=(t,e)=>{let{length:n}=t,r=e+1,s=wt,o=t[r];(o==="!"||o==="^")&&(s="^",r++);let i=wt,a=wt;for(;;){let l=t[r];if(l===
er)return null;if(l===Ie){let c=t[++r];i+=ho(c),a=c}else if(l==="-"&&a&&r+1<n&&t[r+1]!=="]"){r++;let c=t[r];c===Ie&&(c=t[r+=1]),a<=c&&(i+=`-${ho(c)}`),a=wt}else if(l==="["&&t[r+1]===":"){let c=r+2,u=c;
for(;u<n&&t[u]!=="]";)u++;if(u===n)return null;if(u>c&&t[u-1]===":"){let f=t.slice(c,u-1);if(!Object.prototype.hasOwnProperty.call(jf,f))return null;i+=jf[f],a=wt,r=u}else i+=ho("["),a="[",r=c-2}else i+=
ho(l),a=l;if(r++,t[r]==="]")return{end:r,source:jk(s,i)}}},el="[]",us="\0",Bk=new RegExp(`${us}(\\d+)${us}`,"g"),bo="\uE000",wo="\uE001",Gf=t=>t===us||t===bo||t===wo,Wk=t=>{let e=[],n=i=>`${us}${e.push(
i)-1}${us}`,{length:r}=t,s=wt,o=0;for(;o<r;){let i=t[o];if(i===Ie){let a=t[o+1];a===nt&&o+2===r?s+=n(el):a==="*"||a==="["||a===nr?s+=t.slice(o,o+2):s+=n(Ck.test(a)?Ie+a:Gf(a)?`[${a}]`:a),o+=2}else if(Gf(
i))s+=n(`[${i}]`),o++;else if(i==="["){let a=Gk(t,o);a===null?(s+=n(el),o=r):(s+=n(a.source),o=a.end+1)}else s+=i,o++}return{source:s,sources:e}},tl=null,Hk=/\/(?!$)/,cs="[^\\/]*",Uk=[[/(\\+)( ?)/g,(t,e,n)=>n?
e.slice(0,e.length-e.length%2)+nr:e,Ie+nr],[/(^|\/)\*{3,}(?=\/|$)/g,(t,e)=>`${e}**`,"*"],[/[\\$.|*+(){^]/g,t=>`\\${t}`],[/(?!\\)\?/g,()=>"[^/]","?"],[/^\//,()=>"^",nt],[/\//g,()=>"\\/",nt],[/^\^*(?:\\\*\\\*\\\/)+/,
()=>"(?:^|\\/)","*"],[tl,(t,e)=>!t||t[0]==="^"||t[0]==="("?t:(Hk.test(e)?"^":"(?:^|\\/)")+t],[/\\\/\\\*\\\*(?=\\\/|$)/g,(t,e,n)=>e+6<n.length?n.slice(e+6)==="\\/"?"(?:\\/[^\\/]+)+":"(?:\\/[^\\/]+)*":`\
\\/${wo}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,(t,e)=>e+cs,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(t,e,n)=>n===wt?e+bo:t,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>Ie,Ie+Ie],[/\\\\/g,()=>Ie,Ie+Ie],[/\\\[([^\]/]*?)($|\])/g,
(t,e,n)=>`\\[${e}${n}`,"["],[tl,t=>{let e=t[t.length-1];return!e||e===bo||e===wo?t:e===nt?`${t}$`:`${t}(?=$|\\/$)`}]],qk=/(^|\\\/)?\uE000$/,go="regex",Bf="checkRegex",Wf="_",zk=(t,e)=>`${e?`${e}[^/]+`:
"[^/]*"}(?=$|\\/$)`,Vk=/\uE001$/,Kk=()=>"[\\s\\S]",Xk=(t,e)=>{let n=wt;for(let r=e+1;r<t.length&&!t[r].wildcard;r++)n+=t[r].single;return n},Jk=t=>{if(t.indexOf(cs)<0)return t;let e=[],{length:n}=t,r=0;
for(;r<n;){let a=t[r];if(t.startsWith(cs,r))e.push({wildcard:!0}),r+=cs.length;else if(a==="["){let l=r+1;for(t[l]==="^"&&l++,t[l]==="]"&&l++;l<n&&t[l]!=="]";)l+=t[l]===Ie?2:1;l++,e.push({single:t.slice(
r,l)}),r=l}else if(a===Ie)e.push({single:t.slice(r,r+2)}),r+=2;else if(a==="("){let l=0,c=r;do t[c]===Ie?c++:t[c]==="("?l++:t[c]===")"&&l--,c++;while(c<n&&l>0);"*+?".indexOf(t[c])>=0&&c++,e.push({boundary:t.
slice(r,c)}),r=c}else a==="^"||a==="$"?(e.push({boundary:a}),r++):(e.push({single:a}),r++)}let s=wt,o=[],i=()=>{let a;o.forEach((l,c)=>{l.wildcard&&(a=c)}),o.forEach((l,c)=>{if(!l.wildcard){s+=l.single;
return}s+=c===a?cs:`(?:(?!${Xk(o,c)})[^\\/])*`}),o=[]};return e.forEach(a=>{if(a.boundary===void 0){o.push(a);return}i(),s+=a.boundary}),i(),s},Kf=t=>{Ik.test(t)&&(t="**");let{source:e,sources:n}=Wk(t),
r=Uk.reduce((s,[o,i,a])=>o===tl?i(s,t):a!==er&&s.indexOf(a)<0?s:o.test(s)?s.replace(o,i.bind(t)):s,e);return n.length?r.replace(Bk,(s,o)=>n[o]):r},Yk=(t,e)=>{t[t.length-1]===nt&&(e=Kf(t.slice(0,-1)));
let n=e.slice(0,-1),r=e[e.length-1];return r===bo?`${n}$`:r===wo?n:el},Xf=t=>{let e=t.indexOf(nt);return e<0||e===t.length-1},Zk=t=>{let e=t.length-1,n=t.lastIndexOf(nt,t[e]===nt?e-1:e);return n<0?t:t.
slice(n+1)},Qk=t=>{if(t.charCodeAt(0)===tr||t.indexOf(Dk)>=0){let r=t.split(nt).filter(Boolean);return r.pop(),r.length?r.join(nt)+nt:wt}let e=t.length-1,n=t.lastIndexOf(nt,t.charCodeAt(e)===tr?e-1:e);
return n<0?wt:t.slice(0,n+1)},fs=t=>typeof t=="string",ev=t=>t&&fs(t),tv=t=>(t[t.length-1]==="\r"?t.slice(0,-1):t).split(Nk).filter(Boolean),nl=class{constructor(e,n,r,s,o,i){this.pattern=e,this.mark=
n,this.negative=o,Tn(this,"body",r),Tn(this,"ignoreCase",s),Tn(this,"regexPrefix",i)}get _basenameOnly(){return Tn(this,"_basenameOnly",Xf(this.body))}get regex(){let e=Wf+go;return this[e]?this[e]:this.
_make(go,e)}get checkRegex(){let e=Wf+Bf;return this[e]?this[e]:this._make(Bf,e)}_make(e,n){let r=Jk(e===go?this.regexPrefix.replace(qk,zk).replace(Vk,Kk):Yk(this.body,this.regexPrefix)),s=this.ignoreCase?
new RegExp(r,"i"):new RegExp(r);return Tn(this,n,s)}},nv=t=>{let e=0;for(;t[t.length-e-1]===Ie;)e++;return e%2===1},rv=(t,e)=>{let n=t.length,r;for(;;){for(e&&t[n-1]==="\r"&&n--,r=n;t[r-1]===nr;)r--;if(!e||
t[r-1]!==`
`)break;n=r-1}if(r===n)return t.slice(0,n);let s=0;for(;t[r-s-1]===Ie;)s++;return s%2?t.slice(0,r-1)+nr:t.slice(0,r)},sv=(t,e,n,r,s)=>{let o=s&&t[0]===Uf?t.slice(1):t;if(o[0]==="#")return;let i=!1;o[0]===
"!"&&(i=!0,o=o.slice(1));let a=o[o.length-1];if((a===nr||r&&(a==="\r"||a===`
`))&&(o=rv(o,r)),!o||nv(o))return;o=o.replace(Lk,"!").replace(Mk,"#");let l=Kf(o);return new nl(t,e,o,n,i,l)},rl=class{constructor(e){this._ignoreCase=e,this._rules=[],this._basenameCount=0}_add(e,n){
if(e&&e[zf]){this._rules=this._rules.concat(e._rules._rules),this._basenameCount+=e._rules._basenameCount,this._added=!0;return}let r=fs(e),s=r?e:e.pattern,o=ev(s)&&sv(s,r?er:e.mark,this._ignoreCase,!this.
_split,this._stripBOM&&!n);o&&(this._added=!0,this._rules.push(o),Xf(o.body)&&this._basenameCount++)}add(e){return this._added=!1,this._split=fs(e),this._stripBOM=!this._split||e[0]===Uf,Hf(this._split?
tv(e):e).forEach(this._add,this),this._added&&(this._literalRules=er),this._added}testLiteral(e){let n=this._literalRules||(this._literalRules=this._rules.filter(({body:a})=>a[a.length-(a[a.length-1]===
nt?2:1)]==="*")),r=!1,s=!1,o;for(let a=n.length-1;a>=0;a--){let l=n[a];if(l.checkRegex.test(e)){r=!l.negative,s=l.negative,o=l.negative?er:l;break}}let i={ignored:r,unignored:s};return o&&(i.rule=o),i}test(e,n){
let r=this._rules,{length:s}=r,o=this._basenameCount*2>=s,i=o?Zk(e):e;for(let a=s-1;a>=0;a--){let l=r[a];if(l[n].test(o&&l._basenameOnly?i:e)){let{negative:c}=l,u={ignored:!c,unignored:c};return c||(u.
rule=l),u}}return{ignored:!1,unignored:!1}}},ov=(t,e)=>{throw new e(t)},ln=(t,e,n)=>fs(t)?t?ln.isNotRelative(t)?n(`path should be a \`path.relative()\`d string, but got "${e}"`,RangeError):!0:n("path \
must not be empty",TypeError):n(`path must be a string, but got \`${e}\``,TypeError),Jf=t=>{let e=t.charCodeAt(0);if(e===tr)return!0;if(e!==Ff)return!1;if(t.length===1)return!0;let n=t.charCodeAt(1);return n===
tr?!0:n!==Ff?!1:t.length===2||t.charCodeAt(2)===tr};ln.isNotRelative=Jf;ln.convert=t=>t;var yo=t=>fs(t)&&ln.convert(t),sl=class{constructor({ignorecase:e=!0,ignoreCase:n=e,allowRelativePaths:r=!1}={}){
Tn(this,zf,!0),this._rules=new rl(n),this._strictPathCheck=!r,this._initCache()}_initCache(){this._ignoreCache=Object.create(null),this._testCache=Object.create(null)}add(e){return this._rules.add(e)&&
this._initCache(),this}addPattern(e){return this.add(e)}_test(e,n,r){return ln(r,e,this._strictPathCheck?ov:Vf),r?this._t(r,n):{ignored:!1,unignored:!1}}checkIgnore(e){let n=yo(e);if(!n||n.charCodeAt(
n.length-1)!==tr)return this._test(e,this._testCache,n);let r=this._t(n,this._testCache);if(r.ignored)return r;let s=this._rules.testLiteral(n);return s.ignored||s.unignored?s:r}_t(e,n){let r=n[e];if(r)
return r;let s=Qk(e),o=s?this._t(s,n):er;return n[e]=o&&o.ignored?o:this._rules.test(e,go)}ignores(e){return this._test(e,this._ignoreCache,yo(e)).ignored}createFilter(){return e=>!this.ignores(e)}filter(e){
return Hf(e).filter(this.createFilter())}test(e){return this._test(e,this._testCache,yo(e))}},ol=t=>new sl(t),iv=t=>ln(yo(t),t,Vf),Yf=()=>{let t=n=>/^\\\\\?\\/.test(n)||/["<>|\u0000-\u001F]+/u.test(n)?
n:n.replace(/\\/g,"/");ln.convert=t;let e=/^[a-z]:\//i;ln.isNotRelative=n=>e.test(n)||Jf(n)};typeof process<"u"&&process.platform==="win32"&&Yf();xo.exports=ol;ol.default=ol;xo.exports.isPathValid=iv;
Tn(xo.exports,Symbol.for("setupWindows"),Yf)});var Cn=ue((UM,Hd)=>{Hd.exports=Ee("node:crypto")});var Yt=ue((QN,fp)=>{fp.exports=Ee("node:fs")});var Rl=ue((e2,dp)=>{dp.exports=Ee("node:os")});var pn=ue((t2,pp)=>{pp.exports=Ee("node:path")});var Ky=ue((p9,Vy)=>{Vy.exports=Ee("node:worker_threads")});var na=ue((N9,ob)=>{ob.exports=Ee("node:buffer")});var db=ue((W9,fb)=>{fb.exports=Ee("node:child_process")});var Pw=ue((r7,Dw)=>{Dw.exports=Ee("node:zlib")});var lx=Q(Hu(),1);var nf=Q(tf(),1),{program:rC,createCommand:sC,createArgument:oC,createOption:iC,CommanderError:Ba,InvalidArgumentError:aC,InvalidOptionArgumentError:lC,Command:rf,Argument:cC,Option:Ht,Help:uC}=nf.default;var sf={name:"agentsmd-check",version:"0.1.0",description:"Lint the instructions that coding agents really receive: AGENTS.md, CLAUDE.md and other tools' rule files.",keywords:["agents.md","claude.md",
"codex","opencode","linter","sarif"],license:"MIT",type:"module",engines:{node:">=20"},bin:{"agentsmd-check":"dist/cli.js"},types:"./dist/types/src/index.d.ts",exports:{".":{types:"./dist/types/src/in\
dex.d.ts",default:"./dist/index.js"},"./schema.json":"./schema.json","./package.json":"./package.json"},files:["dist","!dist/action.js","schema.json"],devDependencies:{"@actions/core":"^3.0.1","@micro\
soft/jest-sarif":"^1.0.0-beta.0","@types/mdast":"^4.0.4","@types/node":"^20.19.43","@types/picomatch":"^4.0.3","@types/sarif":"^2.1.7","@valibot/to-json-schema":"^1.8.1",ajv:"^8.20.0","ajv-draft-04":"\
^1.0.0","ajv-formats":"^3.0.1",commander:"^14.0.3",diff:"^10.0.1",esbuild:"^0.28.2","fast-check":"^4.11.1","fastest-levenshtein":"^1.0.16","get-east-asian-width":"^1.7.0",ignore:"^7.0.18","jsonc-parse\
r":"^3.3.1","mdast-util-gfm-table":"^2.0.1","mdast-util-to-string":"^4.0.0","micromark-extension-gfm-table":"^2.1.2",oxlint:"^1.99.0","oxlint-tsgolint":"^7.1.2000",picomatch:"^4.0.7","playwright-core":"\
^1.66.1",prettier:"^3.10.3","remark-parse":"^11.0.0","smol-toml":"^1.9.1",tsx:"^4.23.16",typescript:"^7.1.2",unified:"^11.0.5",valibot:"^1.6.0",vitest:"^4.1.12",yaml:"^2.9.1"},scripts:{bundle:"tsx scr\
ipts/bundle.ts",test:"vitest run --project unit",typecheck:"tsc",lint:"oxlint --type-aware --deny-warnings && prettier --check .",format:"prettier --write .",docs:"tsx scripts/docs.ts",record:"tsx scr\
ipts/record/main.ts",bench:"tsx scripts/bench/main.ts"}};var lo=sf.version,co=`7c87c9ea5d0a81a3bc2578a942a57688 ${process.versions.icu}`,of=co===void 0?void 0:new URL("lazy/worker.cjs",import.meta.url);var B=class extends Error{name="UsageError"};var Ut=new Uint32Array(65536),Mx=(t,e)=>{let n=t.length,r=e.length,s=1<<n-1,o=-1,i=0,a=n,l=n;for(;l--;)Ut[t.charCodeAt(l)]|=1<<l;for(l=0;l<r;l++){let c=Ut[e.charCodeAt(l)],u=c|i;c|=(c&o)+o^o,i|=~(c|o),
o&=c,i&s&&a++,o&s&&a--,i=i<<1|1,o=o<<1|~(u|i),i&=u}for(l=n;l--;)Ut[t.charCodeAt(l)]=0;return a},Nx=(t,e)=>{let n=e.length,r=t.length,s=[],o=[],i=Math.ceil(n/32),a=Math.ceil(r/32);for(let m=0;m<i;m++)o[m]=
-1,s[m]=0;let l=0;for(;l<a-1;l++){let m=0,h=-1,w=l*32,y=Math.min(32,r)+w;for(let g=w;g<y;g++)Ut[t.charCodeAt(g)]|=1<<g;for(let g=0;g<n;g++){let b=Ut[e.charCodeAt(g)],E=o[g/32|0]>>>g&1,O=s[g/32|0]>>>g&
1,v=b|m,$=((b|O)&h)+h^h|b|O,R=m|~($|h),C=h&$;R>>>31^E&&(o[g/32|0]^=1<<g),C>>>31^O&&(s[g/32|0]^=1<<g),R=R<<1|E,C=C<<1|O,h=C|~(v|R),m=R&v}for(let g=w;g<y;g++)Ut[t.charCodeAt(g)]=0}let c=0,u=-1,f=l*32,d=Math.
min(32,r-f)+f;for(let m=f;m<d;m++)Ut[t.charCodeAt(m)]|=1<<m;let p=r;for(let m=0;m<n;m++){let h=Ut[e.charCodeAt(m)],w=o[m/32|0]>>>m&1,y=s[m/32|0]>>>m&1,g=h|c,b=((h|y)&u)+u^u|h|y,E=c|~(b|u),O=u&b;p+=E>>>
r-1&1,p-=O>>>r-1&1,E>>>31^w&&(o[m/32|0]^=1<<m),O>>>31^y&&(s[m/32|0]^=1<<m),E=E<<1|w,O=O<<1|y,u=O|~(g|E),c=E&g}for(let m=f;m<d;m++)Ut[t.charCodeAt(m)]=0;return p},Vn=(t,e)=>{if(t.length<e.length){let n=e;
e=t,t=n}return e.length===0?t.length:t.length<=32?Mx(t,e):Nx(t,e)};var H=t=>String(t).replace(/\B(?=(\d{3})+$)/g,","),P=(t,e,n=`${e}s`)=>`${H(t)} ${t===1?e:n}`;function q(t,e=1/0,n="and"){let r=t.length>e?[...t.slice(0,e),`${H(t.length-e)} more`]:t;return r.length<2?
r.join(""):`${r.slice(0,-1).join(", ")} ${n} ${r.at(-1)}`}function Oe(t,e=80){let n=t.replace(/\s+/g," ").trim();return n.length<=e?`"${n}"`:`"${n.slice(0,e-1).replace(/[\s\ud800-\udbff]$/,"")}\u2026"`}
function En(t,e){let n,r=1/0;for(let s of e){let o=Vn(t.toLowerCase(),s.toLowerCase())-(s.includes(t)?s.length:0);o<r&&([n,r]=[s,o])}return n}var lt=t=>t instanceof Error?t.message:String(t),ns=t=>`U+${(t.
codePointAt(0)??0).toString(16).toUpperCase().padStart(4,"0")}`;function T(t,e,n){let r=t.get(e);if(r!==void 0||t.has(e))return r;let s=n();return t.set(e,s),s}function j(t,e){let n=new Map;for(let r of t){let s=e(r),o=n.get(s);o?o.push(r):n.set(s,[r])}return n}var N=t=>[
...new Set(t)];function qt(t,e){let n=0;for(let r of t)n+=e(r);return n}var we=t=>typeof t=="object"&&t!==null&&!Array.isArray(t),Y=(t,...e)=>e.reduce((n,r)=>we(n)&&Object.hasOwn(n,r)?n[r]:void 0,t),Re=t=>(Array.
isArray(t)?t:[t]).filter(e=>typeof e=="string");function uo(t){let e;return(n,...r)=>(e?.key!==n&&(e={key:n,value:t(n,...r)}),e.value)}var D=t=>t.startsWith("/")||/^[A-Za-z]:\//.test(t),x=(t,e)=>t===""||t.endsWith("/")?t+e:`${t}/${e}`,M=t=>t.slice(t.lastIndexOf("/")+1);function _(t){let e=t.lastIndexOf("/");return e===-1?"":t.slice(0,
e===0||e===2&&t[1]===":"?e+1:e)}function xe(t){let e=M(t),n=e.lastIndexOf(".");return n>0?e.slice(n).toLowerCase():""}var K=(t,e)=>t===""?!D(e):e===t||e.startsWith(x(t,""));function X(t){let e=[""];for(let n=t.
indexOf("/");n!==-1;n=t.indexOf("/",n+1))e.push(t.slice(0,n));return t!==""&&e.push(t),e}function ct(t,e){let[n,r]=[t.split("/").filter(Boolean),e.split("/").filter(Boolean)],s=0;for(;s<n.length&&n[s]===
r[s];)s++;return[...n.slice(s).map(()=>".."),...r.slice(s)].join("/")}var fe=t=>t===""?"the repository root":x(t,"");var Lf=Q(Rf(),1);var Cf=256,yk=1024;function mo(t){let e=[],[n,r]=[0,0];for(let{0:s,index:o}of t.matchAll(/[{},]/g))s!==","?r=Math.max(0,r+(s==="{"?1:-1)):r===0&&(e.push(t.slice(n,o)),n=o+1);return[...e,t.slice(n)].map(
s=>s.trim()).filter(Boolean)}function $t(t){if(t.length>yk)return;let e=new Set,n=[t];for(let r=0,s=n.pop();s!==void 0;s=n.pop()){if(e.size>=Cf||++r>Cf*4)return;let o=/\{([^{},]*,[^{}]*)\}/.exec(s);o||
e.add(s);let[i,a]=[s.slice(0,o?.index),s.slice((o?.index??0)+(o?.[0].length??0))];for(let l of o?.[1]?.split(",").reverse()??[])n.push(i+l+a)}return[...e].some(bk)?void 0:[...e]}var If=t=>t.match(/\*+|[?@!]\(/g)?.
length??0,bk=t=>/[*+]\(/.test(t)||If(t)>6||t.split("/").some(e=>If(e)>3);function on(t){return Mf(t,void 0)}function Mf(t,e){let n=($t(t)??[]).filter(Boolean).map(r=>{let s=r.replace(/(?<![?@!\\])\(([^()|]*)\)/g,
"\\($1\\)"),o=(0,Lf.default)(s,{dot:!0,nonegate:!0,nobrace:!0,posix:!0,literalBrackets:e,windows:!1});return i=>o(i)});return r=>n.some(s=>s(r))}var zt=t=>/[*?[{]|[@!]\(/.test(t),wk=new WeakMap;function Za(t,e,n){
let r=T(wk,t,()=>new Map);return T(r,`${e}\0${n}`,()=>[...new Set(($t(n)??[]).flatMap(s=>xk(t,e,s)))])}function xk(t,e,n){let r=n.split("/"),s=r.findIndex(zt);if(s===-1)return[t.resolve(e,n)].filter(a=>t.
isFile(a));let o=r.slice(0,s).map(a=>`${a}/`),i=[t.resolve(e,o.join(""))];for(let a of[...r.slice(s),...r.at(-1)==="**"?["*"]:[]])if(a==="**")i=kk(t,i);else if(!zt(a))i=i.map(l=>t.resolve(l,a));else{let l=Mf(
a,!1);i=i.flatMap(c=>t.list(c).flatMap(u=>l(u)?[x(c,u)]:[]))}return i.filter(a=>t.isFile(a))}function kk(t,e){let n=new Map(e.map(r=>[t.realPath(r),r]));for(let r of n.values())for(let s of t.list(r)){
let o=x(r,s);s!==".git"&&t.isFolder(o)&&!n.has(t.realPath(o))&&n.set(t.realPath(o),o)}return[...n.values()]}function bt(t,e,n=new Set){let r=t.realPath(e);if(r===void 0||n.has(r))return[];n.add(r);let s=t.
list(e).map(i=>x(e,i)),o=s.filter(i=>t.isFolder(i)).flatMap(i=>bt(t,i,n));return[...s.filter(i=>t.isFile(i)),...o]}var Nf=new Set([".md",".mdc",".mdx",".markdown",".txt",".text",".rst",".adoc"]),vk=/[<>{}*$[\]]|\.\.\.|…|(?:^|\/)(?:path\/to|your|my-?file|file(?:name)?\.|foo|bar\b|example|xxx)/i,ke=t=>Nf.has(xe(t))||
/(?:^|\/)\.\w+rules$|(?:^|\/)(?:README|CONTRIBUTING)$|^https?:/.test(t);function Sk(t){let e=t.slice(0,512);return/^[^，。；：！？、）」』”"'`,;:!?)\]}#]*?\.[A-Za-z][A-Za-z0-9]{0,9}(?![\w/\\-]|\.\w)/.
exec(e)?.[0]??e.replace(/[，。；：！？、）」』”"'`,;:!?)\]}#].*/,"").replace(/\.+$/,"")}function is(t,{start:e,end:n}){let r=t.lineRange(t.lineOf(e));return e-r.start>16||r.end-n>16?!1:/^[\s*>+-]*$/.
test(t.text.slice(r.start,e)+t.text.slice(n,r.end))}function Jn(t,e,n,r){let s=e.text[r.start-1]??"";if(!ke(e.path)||!r.free&&/[\w@/.-]/.test(s))return;let o=Sk(r.word),i=is(e,r),a=/^\.\.?\//.test(o)&&
(i||xe(o)!=="");if(o===""||o.startsWith("~")||vk.test(o))return;let l={start:r.start,end:r.start+1+o.length},c=e.place(l),u=(v,$,R)=>({kind:"import",at:c,fault:v,describe:C=>`@${o} in ${e.path} is not\
 imported by ${C}: ${$}`,help:R}),f=t.resolve(n,o.replaceAll("\\","/")),d=[f,...Ek(t,e,o)].find(v=>t.isFile(v));if(d===void 0){let v=Ok(t,e,n,r);return v?{...u("space","the path ends at the first spac\
e","rename the file"),target:v}:!(Nf.has(xe(o))||a||i&&/\/.*\.[a-z]{2,4}$/.test(o))||!r.free||t.isFolder(f)||t.isBeyondSight(f)?void 0:u("missing",`${f} does not exist`,"correct the path, or remove th\
e import")}if(!ke(d)&&!i&&!a)return;let p=D(d)?o:ct(n,d),m=d===f&&!o.includes("\\")?o:p,h=/\S/.test(e.text[l.end]??"")&&r.written!==o,y=`${r.free?"":r.start===0?`
`:" "}@${/^[A-Za-z./]/.test(m)?"":"./"}${m}${h?" ":""}`,[g,b,E]=Ak(e,r,o,m,h),O={title:`correct the import of ${d}`,safe:!0,changes:[{kind:"edit",at:c,text:y}]};if(y!==`@${o}`)return{...u(g,b,E??`writ\
e ${y.trim()}`),target:d,fix:/\s/.test(m)?void 0:O}}function Ak(t,e,n,r,s){return n.includes("\\")?["backslash","a backslash does not part folders"]:r!==n?["relative","the path is taken from the folde\
r of the importing file"]:e.start===0&&!e.free?["bom","a byte order mark stands right before it","save the file without the mark, or start on line 2"]:e.free?s?["touching",`"${e.word[n.length]}" is re\
ad as part of the path`,"put a space after it"]:["start",`an import cannot start with "${Array.from(n)[0]}"`]:["touching",`"${t.text[e.start-1]}" touches the @`,"put a space before the @"]}function Ek(t,e,n){
if(D(e.path))return[];let r=n.replaceAll("\\","/").replace(/^(?:\.{0,2}\/)+/,""),s=_(e.path),o=[t.resolve("",r),t.resolve(s,r)],i=!r.includes("/")&&!/(?:^|\/)\.\w+(?:\/|$)/.test(s),a=t.resolve(s.replace(
/(?:^|\/)\.\w+(?:\/.*)?$/,""),r);return(r==="AGENTS.md"&&i?o.slice(1):[a,...o]).filter(c=>t.realPath(c)!==e.path)}function Ok(t,e,n,r){let s=/^(?:[^\s@]+ ){1,3}[^\s@]*?\.md\b/.exec(e.text.slice(r.start+
1,r.start+200))?.[0],o=s===void 0?void 0:t.resolve(n,s);return o!==void 0&&t.isFile(o)?o:void 0}function On(t,e,n,r){let{fault:s,why:o,help:i}=r,a=l=>`${n} is not imported into ${t.path} by ${l}: ${o}`;
return{kind:"import",at:t.place(e),fault:s,describe:a,help:i,target:n}}var Yn=t=>({fault:"too deep",why:`imports stop after ${t} hops`,help:"import it from a file nearer the top of the chain"}),as=(t,e,n)=>({
kind:"import",at:t.place(e),fault:"cycle",describe:()=>n===t.path?`${n} imports itself`:`${t.path} imports ${n}, which already imports it`,help:"remove this import, or put the name in backticks if it \
is only a mention",severity:"warning"}),tt=1e3,_n=t=>({kind:"unreadable",at:t.top,fault:"fan-out",describe:()=>`${t.path} leads to more than 1,000 imports or @words, and we follow no more than that`,help:"\
import each file once, and put other @words in backticks"});function Zn(t,e,n){return n.length>tt&&t.report(_n(e)),n.slice(0,tt)}function Qn(t,e){return!e.text.includes("@")||e.encoding.startsWith("UTF-16")?[]:t.documentOf(e).mentions.slice(0,tt+1).map(({start:n,end:r,word:s,free:o,within:i})=>{let a=s.replace(/#[^]*/,"").replaceAll(
"\\ "," "),l=o&&/^(?:[\w.-]|\/.|~\/)/.test(a)?a.replace(/(\.md)[.,;:!?)\]}]+$/i,"$1"):void 0,c=/^(?:\\[\w.-]+)+/.exec(e.text.slice(r,r+256))?.[0]??"";return{start:n,end:r+c.length,word:s+c,free:o,written:l,
leaked:i!=="text"}})}var Qa=4,_k=new Set(`md txt text adoc asciidoc org tex rst json yaml yml toml xml csv ini cfg conf config properties env lock log diff
  patch html htm css scss sass less js mjs cjs jsx ts mts cts tsx vue svelte astro py pyi rb go rs java kt kts scala c h
  cc cpp hpp cs swift php lua r dart ex exs sh bash zsh fish ps1 bat sql graphql gql proto gradle cmake
  cxx hxx erl hs ml clj cljs elm pl pm f90 sbt cmd erb rake pyw ejs hbs pug latex make makefile`.split(/\s+/).map(t=>`.${t}`));function*Df(t,e,n){let{tree:r,world:s}=t,o=e.at(-1);if(!o)return;let i=_(
o.path);for(let a of Zn(t,o,Qn(s,o))){let{written:l,leaked:c}=a,u=!c&&ke(o.path),f=l?.startsWith("~/")?t.personal(l.slice(2)):void 0,d=l===void 0?void 0:f??r.resolve(i,l),p=d!==void 0&&r.isFile(d)?r.realPath(
d):void 0;if(d===void 0||p===void 0){let m=u?Jn(r,o,i,a):void 0;m&&t.report(m)}else if(e.some(m=>m.path===p))u&&t.report(as(o,a,p));else if(xe(d)!==""&&!_k.has(xe(d))){let m=`it does not load ${xe(d)}\
 files`,h="keep the text in a .md file, or put the name in backticks if it is only a pointer";t.skip({path:d,reason:`imported by ${o.path}, but ${m}`}),u&&(ke(d)||is(o,a))&&t.report(On(o,a,d,{fault:"e\
xtension",why:m,help:h}))}else!n&&!r.contains(r.realPath(t.cwd)??t.cwd,p)?t.skip({path:d,reason:"imported from outside the start folder: needs approval, dropped when headless"}):e.length>Qa?(t.skip({path:d,
reason:`imported by ${o.path}, but imports stop after ${Qa} hops`}),u&&t.report(On(o,a,d,Yn(Qa)))):yield{path:d,attempt:a}}}var Rt=class{#e;#t=new Map;constructor(e){this.#e=e}add(e,n,r){let s=q(r.scope.globs??[],3,"or");this.#e.hold(e,n,{...r,reason:`waits for a read of ${s}`}),this.#t.set(e,{path:e,source:n,details:{...r,
reason:`a file that was read matches ${s}`}})}take(e){let n=[...this.#t.values()].filter(({details:r})=>r.scope.pattern?.matches(e));for(let r of n)this.#t.delete(r.path);return n}sendMatching(e){for(let{
path:n,source:r,details:s}of this.take(e))this.#e.send(n,r,s)}};var ut=class t{world;tree;cwd;files=[];budget=null;#e;#t=new Map;#n=new Map;#r=[];#s=new Set;#o="start";constructor(e,n,r){this.world=e,this.tree=e.tree,this.cwd=n,this.#e=r}static run(e,n,r,s=[]){let o=new t(
n,r,s);e.load(o);let i=[...o.#t.values()].filter(l=>!o.hasSent(l.source.path)),a=l=>o.hasSent(n.tree.realPath(l)??l);return{tool:e,cwd:r,budget:o.budget,files:[...o.files,...i],skipped:[...o.#n.values()].
filter(({path:l,cause:c})=>c==="budget"||!a(l)),problems:o.#r.filter(({target:l})=>l===void 0||!a(l))}}get reading(){return this.#o==="read"}reads(){return this.#o="read",this.#e.map(e=>({path:e,folder:this.
tree.isFolder(e)?e:_(e)}))}send(e,n,r){let s={path:e,source:n,when:this.#o,via:"name",cutAt:null,...r};return this.files.push(s),this.#s.add(n.path),s}hold(e,n,r){this.#t.set(e,{path:e,source:n,when:"\
later",via:"name",cutAt:null,...r})}hasSent(e){return this.#s.has(e)}skip(e){this.#n.has(e.path)||this.#n.set(e.path,e)}report(e){this.#r.push(e)}withText(e){let n=this.tree.source(e);if(!n?.blank)return n;
this.skip({path:e,reason:"blank"})}nearestWith(e,n=this.cwd){let r=this.world.home===void 0&&e.includes(".git"),s=i=>i===""||this.tree.store.nestedRepositories().includes(i),o=i=>e.some(a=>this.tree.has(
x(i,a)));return this.upFrom(n).find(i=>r&&s(i)||o(i))}upFrom(e,n){let r=this.tree.upFrom(e),s=r.indexOf(n??(this.world.home===void 0?"":"/"));return s===-1?r:r.slice(0,s+1)}belowStart(e){return this.tree.
contains(this.cwd,e)?this.upFrom(e,this.cwd).slice(0,-1).reverse():[]}personal(e,n){let{home:r,env:s}=this.world;if(r===void 0)return;let o=n===void 0?void 0:s[n];return o?this.tree.resolve(this.cwd,o):
this.tree.resolve(r,e)}},W=t=>({folder:D(t)?"":t}),Ge={reason:"the user's own file",scope:{folder:""},personal:!0};var Pf=/^---[ \t]*\n/,Tk=/^[A-Za-z_][\w-]*[ \t]*:(?:\s|$)/;function Ce(t){let e=Pf.exec(t)?.[0].length;if(e===void 0)return;let n=/^---[ \t]*(?:\n|$(?![^]))/gm;n.lastIndex=e;let r=n.exec(t);if(r)return{
start:0,end:r.index+r[0].length,bodyStart:e,body:t.slice(e,r.index)}}function ls(t){let e=t.search(/\S/),n=t.slice(Math.max(e,0)),r=Pf.exec(n)?.[0];if(r===void 0||!Tk.test(n.slice(r.length)))return;let s=Ce(
n);if(s)return e>0?{start:e,end:e+s.end,fault:"not-first"}:void 0;let o=n.indexOf(`

`);return{start:e,end:o===-1?t.length:e+o+1,fault:"unclosed"}}var ve=t=>(Ce(t)??ls(t))?.end??0;var $k,Rk=()=>$k??=Ee("./lazy/yaml.cjs"),an=(...t)=>Rk().parseYaml(...t);var Qf=Q(Zf(),1);var rr=class{#e;#t=new Map;#n=new Map;constructor(e){this.#e=e}ignores(e,n=!1){if(e==="")return!1;let r=_(e);if(T(this.#n,r,()=>this.ignores(r,!0)))return!0;for(let s of X(r).reverse()){let o=e.slice(
x(s,"").length)+(n?"/":""),i=this.#r(s)?.test(o);if(i?.ignored||i?.unignored)return i.ignored}return!1}#r(e){return T(this.#t,e,()=>{let n=this.#e(x(e,".gitignore"));return n===void 0?void 0:il(n.split(
/\r?\n/),!1)})}};function il(t,e){let n=()=>(0,Qf.default)({ignorecase:e,allowRelativePaths:!0}),r=s=>{if((s.match(/\*+/g)?.length??0)>6)return!1;if(!/[[\\]/.test(s))return!0;try{return n().add(s).ignores(
"x"),!0}catch{return!1}};return n().add(t.filter(r))}var av=/^([A-Za-z_][\w-]*)[ \t]*:(.*)((?:\n(?:[ \t#-].*)?$)*)/gm,lv=/^(?:paths?|globs?|apply[-_]?to)$/i,cv=t=>t.trim().replace(/^["']|["']$/g,""),uv=new WeakMap;function Ne(t){return T(uv,t,()=>{let{body:e="",
bodyStart:n=0}=Ce(t.text)??{},r=new Map;for(let{1:s="",2:o="",3:i="",index:a}of e.slice(0,65536).matchAll(av)){let l=[o,...i.split(`
`)].map(d=>d.replace(/(?:^|\s)#.*/,"").trim()),c=l.map(d=>d.replace(/^- |^[|>][+-]?$/,"")).join(","),u=mo(c.replace(/^,*\[(.*)\],*$/,"$1")).map(cv),f=t.place(t.lineRange(t.lineOf(n+a)));r.set(s,{key:s,
raw:l[0]??"",items:u.filter(Boolean),at:f})}return r})}var fv=new WeakMap;function cn(t){return T(fv,t,()=>{let e=Ce(t.text);if(!e)return;let n=an(e.body);if(n.error===void 0)return n;let r=t.lineOf(e.
bodyStart+Math.min(n.offset,e.body.length-1));return{error:n.error,at:t.place(t.lineRange(r))}})}var al=t=>t.length===0||t.some(e=>/^(?:\*|\*\*|\*\*\/\*)$/.test(e));function ll(t,e){let n=Ne(t);if(!(e.
some(r=>n.has(r))||n.get("alwaysApply")?.raw==="true"))return[...n.values()].find(r=>lv.test(r.key)&&!al(r.items))}function sr(t,e,n,r){let s=o=>`${e.path} is always on in ${o}: ${n}`;t.report({kind:"\
front-matter",at:e,fault:"always on",describe:s,help:r,severity:"warning"})}function or(t,e,n){let r=ll(e,n);r&&sr(t,r.at,`"${r.key}" does not scope it`,`rename the key to "${n[0]}"`)}function ft(t,e){
let n=ls(e.text);if(!n)return;let r=n.fault==="unclosed",s=r?"it is never closed":"it does not start on the first line";t.report({kind:"front-matter",at:e.place(e.lineRange(e.lineOf(n.start))),fault:n.
fault,describe:o=>`The front matter of ${e.path} is plain text to ${o}: ${s}`,help:r?"add a line of --- after the last key":"remove the blank space above the first ---",severity:"warning"})}function ir(t){
let e=s=>t.filter(o=>o.startsWith("!")===s).map(o=>on(o.replace(/^!?\.?\/|^!/,""))),[n,r]=[e(!1),e(!0)];return s=>(n.length===0||n.some(o=>o(s)))&&!r.some(o=>o(s))}var dv=512;function Ct(t,e,n,r,s){let o=0;
if(n.some(c=>(o+=$t(c)?.length??1/0)>dv))return t.report({kind:"unreadable",at:r,fault:"glob",describe:()=>`The globs of ${r.path} are past our limits, so we cannot tell which files they match`,help:"\
use fewer wildcards and brace alternatives"}),{...W(e),onRequest:!0};let{tree:i}=t,a,l=c=>{let u=D(e)?i.absolute(c):c;return u===e||!K(e,u)?!1:(a??=s.matcher(n))(u.slice(x(e,"").length))};return{...W(
e),globs:n,pattern:{at:r,dialect:s.hint,matches:l}}}var ko=(t,e)=>({hint:e.hint,matcher(n){let r=e.matcher(n);return t===""?r:s=>r(s)||r(x(t,s))}});var ed=t=>t.replace(/\/\*\*$/,""),pv={hint:"paths are matched as in .gitignore, from the folder that holds .claude, so a leading ./ never matches",matcher(t){let e=il(t.flatMap(n=>$t(n)??[]).map(ed),!0);
return n=>e.ignores(n)}},mv=t=>t.replace(/^\t+/gm,e=>"  ".repeat(e.length)).replace(/^([\w-]+):[ \t]+(.+)$/gm,(e,n,r)=>/[{}[\]*&#!|>%@`]|: /.test(r)&&!/^(["']).*\1$/.test(r)?`${n}: ${JSON.stringify(r)}`:
e);function td(t,e,n){ft(t,e),or(t,e,["paths"]);let r=Ne(e).get("paths"),s=r&&cn(e);if(!r||!s)return W(n);let o=s.error===void 0?s:an(mv(Ce(e.text)?.body??""));if(s.error!==void 0&&o.error!==void 0){let l=`\
its front matter is not valid YAML (${s.error})`;sr(t,s.at,l,"put each pattern in quotes, and indent the items alike")}let i=Re(Y(o.value,"paths")).flatMap(mo);return i.map(ed).every(l=>l===""||l==="*\
*")?W(n):Ct(t,n,i,r.at,pv)}function vo(t,e=!1){let n=t.length,r=0,s="",o=0,i=16,a=0,l=0,c=0,u=0,f=0;function d(b,E){let O=0,v=0;for(;O<b||!E;){let $=t.charCodeAt(r);if($>=48&&$<=57)v=v*16+$-48;else if($>=65&&$<=70)v=v*16+$-65+10;else if($>=
97&&$<=102)v=v*16+$-97+10;else break;r++,O++}return O<b&&(v=-1),v}function p(b){r=b,s="",o=0,i=16,f=0}function m(){let b=r;if(t.charCodeAt(r)===48)r++;else for(r++;r<t.length&&ar(t.charCodeAt(r));)r++;
if(r<t.length&&t.charCodeAt(r)===46)if(r++,r<t.length&&ar(t.charCodeAt(r)))for(r++;r<t.length&&ar(t.charCodeAt(r));)r++;else return f=3,t.substring(b,r);let E=r;if(r<t.length&&(t.charCodeAt(r)===69||t.
charCodeAt(r)===101))if(r++,(r<t.length&&t.charCodeAt(r)===43||t.charCodeAt(r)===45)&&r++,r<t.length&&ar(t.charCodeAt(r))){for(r++;r<t.length&&ar(t.charCodeAt(r));)r++;E=r}else f=3;return t.substring(
b,E)}function h(){let b="",E=r;for(;;){if(r>=n){b+=t.substring(E,r),f=2;break}let O=t.charCodeAt(r);if(O===34){b+=t.substring(E,r),r++;break}if(O===92){if(b+=t.substring(E,r),r++,r>=n){f=2;break}switch(t.
charCodeAt(r++)){case 34:b+='"';break;case 92:b+="\\";break;case 47:b+="/";break;case 98:b+="\b";break;case 102:b+="\f";break;case 110:b+=`
`;break;case 114:b+="\r";break;case 116:b+="	";break;case 117:let $=d(4,!0);$>=0?b+=String.fromCharCode($):f=4;break;default:f=5}E=r;continue}if(O>=0&&O<=31)if(ds(O)){b+=t.substring(E,r),f=2;break}else
f=6;r++}return b}function w(){if(s="",f=0,o=r,l=a,u=c,r>=n)return o=n,i=17;let b=t.charCodeAt(r);if(cl(b)){do r++,s+=String.fromCharCode(b),b=t.charCodeAt(r);while(cl(b));return i=15}if(ds(b))return r++,
s+=String.fromCharCode(b),b===13&&t.charCodeAt(r)===10&&(r++,s+=`
`),a++,c=r,i=14;switch(b){case 123:return r++,i=1;case 125:return r++,i=2;case 91:return r++,i=3;case 93:return r++,i=4;case 58:return r++,i=6;case 44:return r++,i=5;case 34:return r++,s=h(),i=10;case 47:
let E=r-1;if(t.charCodeAt(r+1)===47){for(r+=2;r<n&&!ds(t.charCodeAt(r));)r++;return s=t.substring(E,r),i=12}if(t.charCodeAt(r+1)===42){r+=2;let O=n-1,v=!1;for(;r<O;){let $=t.charCodeAt(r);if($===42&&t.
charCodeAt(r+1)===47){r+=2,v=!0;break}r++,ds($)&&($===13&&t.charCodeAt(r)===10&&r++,a++,c=r)}return v||(r++,f=1),s=t.substring(E,r),i=13}return s+=String.fromCharCode(b),r++,i=16;case 45:if(s+=String.
fromCharCode(b),r++,r===n||!ar(t.charCodeAt(r)))return i=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return s+=m(),i=11;default:for(;r<n&&y(b);)r++,b=t.charCodeAt(
r);if(o!==r){switch(s=t.substring(o,r),s){case"true":return i=8;case"false":return i=9;case"null":return i=7}return i=16}return s+=String.fromCharCode(b),r++,i=16}}function y(b){if(cl(b)||ds(b))return!1;
switch(b){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function g(){let b;do b=w();while(b>=12&&b<=15);return b}return{setPosition:p,getPosition:()=>r,scan:e?g:w,
getToken:()=>i,getTokenValue:()=>s,getTokenOffset:()=>o,getTokenLength:()=>r-o,getTokenStartLine:()=>l,getTokenStartCharacter:()=>o-u,getTokenError:()=>f}}function cl(t){return t===32||t===9}function ds(t){
return t===10||t===13}function ar(t){return t>=48&&t<=57}var nd;(function(t){t[t.lineFeed=10]="lineFeed",t[t.carriageReturn=13]="carriageReturn",t[t.space=32]="space",t[t._0=48]="_0",t[t._1=49]="_1",t[t.
_2=50]="_2",t[t._3=51]="_3",t[t._4=52]="_4",t[t._5=53]="_5",t[t._6=54]="_6",t[t._7=55]="_7",t[t._8=56]="_8",t[t._9=57]="_9",t[t.a=97]="a",t[t.b=98]="b",t[t.c=99]="c",t[t.d=100]="d",t[t.e=101]="e",t[t.
f=102]="f",t[t.g=103]="g",t[t.h=104]="h",t[t.i=105]="i",t[t.j=106]="j",t[t.k=107]="k",t[t.l=108]="l",t[t.m=109]="m",t[t.n=110]="n",t[t.o=111]="o",t[t.p=112]="p",t[t.q=113]="q",t[t.r=114]="r",t[t.s=115]=
"s",t[t.t=116]="t",t[t.u=117]="u",t[t.v=118]="v",t[t.w=119]="w",t[t.x=120]="x",t[t.y=121]="y",t[t.z=122]="z",t[t.A=65]="A",t[t.B=66]="B",t[t.C=67]="C",t[t.D=68]="D",t[t.E=69]="E",t[t.F=70]="F",t[t.G=71]=
"G",t[t.H=72]="H",t[t.I=73]="I",t[t.J=74]="J",t[t.K=75]="K",t[t.L=76]="L",t[t.M=77]="M",t[t.N=78]="N",t[t.O=79]="O",t[t.P=80]="P",t[t.Q=81]="Q",t[t.R=82]="R",t[t.S=83]="S",t[t.T=84]="T",t[t.U=85]="U",
t[t.V=86]="V",t[t.W=87]="W",t[t.X=88]="X",t[t.Y=89]="Y",t[t.Z=90]="Z",t[t.asterisk=42]="asterisk",t[t.backslash=92]="backslash",t[t.closeBrace=125]="closeBrace",t[t.closeBracket=93]="closeBracket",t[t.
colon=58]="colon",t[t.comma=44]="comma",t[t.dot=46]="dot",t[t.doubleQuote=34]="doubleQuote",t[t.minus=45]="minus",t[t.openBrace=123]="openBrace",t[t.openBracket=91]="openBracket",t[t.plus=43]="plus",t[t.
slash=47]="slash",t[t.formFeed=12]="formFeed",t[t.tab=9]="tab"})(nd||(nd={}));var gv=new Array(20).fill(0).map((t,e)=>" ".repeat(e)),lr=200,yv={" ":{"\n":new Array(lr).fill(0).map((t,e)=>`
`+" ".repeat(e)),"\r":new Array(lr).fill(0).map((t,e)=>"\r"+" ".repeat(e)),"\r\n":new Array(lr).fill(0).map((t,e)=>`\r
`+" ".repeat(e))},"	":{"\n":new Array(lr).fill(0).map((t,e)=>`
`+"	".repeat(e)),"\r":new Array(lr).fill(0).map((t,e)=>"\r"+"	".repeat(e)),"\r\n":new Array(lr).fill(0).map((t,e)=>`\r
`+"	".repeat(e))}};var So;(function(t){t.DEFAULT={allowTrailingComma:!1}})(So||(So={}));function ul(t,e=[],n=So.DEFAULT){let r={type:"array",offset:-1,length:-1,children:[],parent:void 0};function s(l){r.type==="property"&&(r.length=l-r.offset,r=r.parent)}function o(l){return r.children.
push(l),l}rd(t,{onObjectBegin:l=>{r=o({type:"object",offset:l,length:-1,parent:r,children:[]})},onObjectProperty:(l,c,u)=>{r=o({type:"property",offset:c,length:-1,parent:r,children:[]}),r.children.push(
{type:"string",value:l,offset:c,length:u,parent:r})},onObjectEnd:(l,c)=>{s(l+c),r.length=l+c-r.offset,r=r.parent,s(l+c)},onArrayBegin:(l,c)=>{r=o({type:"array",offset:l,length:-1,parent:r,children:[]})},
onArrayEnd:(l,c)=>{r.length=l+c-r.offset,r=r.parent,s(l+c)},onLiteralValue:(l,c,u)=>{o({type:wv(l),offset:c,length:u,parent:r,value:l}),s(c+u)},onSeparator:(l,c,u)=>{r.type==="property"&&(l===":"?r.colonOffset=
c:l===","&&s(c))},onError:(l,c,u)=>{e.push({error:l,offset:c,length:u})}},n);let a=r.children[0];return a&&delete a.parent,a}function fl(t,e){if(!t)return;let n=t;for(let r of e)if(typeof r=="string"){
if(n.type!=="object"||!Array.isArray(n.children))return;let s=!1;for(let o of n.children)if(Array.isArray(o.children)&&o.children[0].value===r&&o.children.length===2){n=o.children[1],s=!0;break}if(!s)
return}else{let s=r;if(n.type!=="array"||s<0||!Array.isArray(n.children)||s>=n.children.length)return;n=n.children[s]}return n}function Ao(t){switch(t.type){case"array":return t.children.map(Ao);case"object":let e=Object.create(null);for(let n of t.children){let r=n.children[1];r&&(e[n.children[0].value]=Ao(r))}return e;case"\
null":case"string":case"number":case"boolean":return t.value;default:return}}function rd(t,e,n=So.DEFAULT){let r=vo(t,!1),s=[],o=0;function i(k){return k?()=>o===0&&k(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function a(k){return k?
S=>o===0&&k(S,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function l(k){return k?S=>o===0&&k(S,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),
r.getTokenStartCharacter(),()=>s.slice()):()=>!0}function c(k){return k?()=>{o>0?o++:k(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>s.slice())===!1&&(o=1)}:
()=>!0}function u(k){return k?()=>{o>0&&o--,o===0&&k(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter())}:()=>!0}let f=c(e.onObjectBegin),d=l(e.onObjectProperty),p=u(
e.onObjectEnd),m=c(e.onArrayBegin),h=u(e.onArrayEnd),w=l(e.onLiteralValue),y=a(e.onSeparator),g=i(e.onComment),b=a(e.onError),E=n&&n.disallowComments,O=n&&n.allowTrailingComma;function v(){for(;;){let k=r.
scan();switch(r.getTokenError()){case 4:$(14);break;case 5:$(15);break;case 3:$(13);break;case 1:E||$(11);break;case 2:$(12);break;case 6:$(16);break}switch(k){case 12:case 13:E?$(10):g();break;case 16:
$(1);break;case 15:case 14:break;default:return k}}}function $(k,S=[],je=[]){if(b(k),S.length+je.length>0){let J=r.getToken();for(;J!==17;){if(S.indexOf(J)!==-1){v();break}else if(je.indexOf(J)!==-1)break;
J=v()}}}function R(k){let S=r.getTokenValue();return k?w(S):(d(S),s.push(S)),v(),!0}function C(){switch(r.getToken()){case 11:let k=r.getTokenValue(),S=Number(k);isNaN(S)&&($(2),S=0),w(S);break;case 7:
w(null);break;case 8:w(!0);break;case 9:w(!1);break;default:return!1}return v(),!0}function A(){return r.getToken()!==10?($(3,[],[2,5]),!1):(R(!1),r.getToken()===6?(y(":"),v(),re()||$(4,[],[2,5])):$(5,
[],[2,5]),s.pop(),!0)}function se(){f(),v();let k=!1;for(;r.getToken()!==2&&r.getToken()!==17;){if(r.getToken()===5){if(k||$(4,[],[]),y(","),v(),r.getToken()===2&&O)break}else k&&$(6,[],[]);A()||$(4,[],
[2,5]),k=!0}return p(),r.getToken()!==2?$(7,[2],[]):v(),!0}function Z(){m(),v();let k=!0,S=!1;for(;r.getToken()!==4&&r.getToken()!==17;){if(r.getToken()===5){if(S||$(4,[],[]),y(","),v(),r.getToken()===
4&&O)break}else S&&$(6,[],[]);k?(s.push(0),k=!1):s[s.length-1]++,re()||$(4,[],[4,5]),S=!0}return h(),k||s.pop(),r.getToken()!==4?$(8,[4],[]):v(),!0}function re(){switch(r.getToken()){case 3:return Z();case 1:
return se();case 10:return R(!0);default:return C()}}return v(),r.getToken()===17?n.allowEmptyContent?!0:($(4,[],[]),!1):re()?(r.getToken()!==17&&$(9,[],[]),!0):($(4,[],[]),!1)}function wv(t){switch(typeof t){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(t){if(Array.isArray(t))return"array"}else return"null";return"obj\
ect"}default:return"null"}}var sd;(function(t){t[t.None=0]="None",t[t.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",t[t.UnexpectedEndOfString=2]="UnexpectedEndOfString",t[t.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",
t[t.InvalidUnicode=4]="InvalidUnicode",t[t.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",t[t.InvalidCharacter=6]="InvalidCharacter"})(sd||(sd={}));var od;(function(t){t[t.OpenBraceToken=1]="OpenB\
raceToken",t[t.CloseBraceToken=2]="CloseBraceToken",t[t.OpenBracketToken=3]="OpenBracketToken",t[t.CloseBracketToken=4]="CloseBracketToken",t[t.CommaToken=5]="CommaToken",t[t.ColonToken=6]="ColonToken",
t[t.NullKeyword=7]="NullKeyword",t[t.TrueKeyword=8]="TrueKeyword",t[t.FalseKeyword=9]="FalseKeyword",t[t.StringLiteral=10]="StringLiteral",t[t.NumericLiteral=11]="NumericLiteral",t[t.LineCommentTrivia=
12]="LineCommentTrivia",t[t.BlockCommentTrivia=13]="BlockCommentTrivia",t[t.LineBreakTrivia=14]="LineBreakTrivia",t[t.Trivia=15]="Trivia",t[t.Unknown=16]="Unknown",t[t.EOF=17]="EOF"})(od||(od={}));var ad=ul,ld=fl;var cd=Ao;var id;(function(t){t[t.InvalidSymbol=1]="InvalidSymbol",t[t.InvalidNumberFormat=2]="InvalidNumberFormat",t[t.PropertyNameExpected=3]="PropertyNameExpected",t[t.ValueExpected=4]="ValueExpected",t[t.ColonExpected=
5]="ColonExpected",t[t.CommaExpected=6]="CommaExpected",t[t.CloseBraceExpected=7]="CloseBraceExpected",t[t.CloseBracketExpected=8]="CloseBracketExpected",t[t.EndOfFileExpected=9]="EndOfFileExpected",t[t.
InvalidCommentToken=10]="InvalidCommentToken",t[t.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",t[t.UnexpectedEndOfString=12]="UnexpectedEndOfString",t[t.UnexpectedEndOfNumber=13]="UnexpectedEnd\
OfNumber",t[t.InvalidUnicode=14]="InvalidUnicode",t[t.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",t[t.InvalidCharacter=16]="InvalidCharacter"})(id||(id={}));function ud(t){switch(t){case 1:return"\
InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExp\
ected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"\
UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}var Sv,Av=()=>Sv??=Ee("./lazy/toml.cjs"),Eo=(...t)=>Av().parseToml(...t);var Ev=new WeakMap;function Vt(t,e,n){let r=t.tree.source(e);if(!r||r.blank)return;let s=T(Ev,r,()=>new Map),o=T(s,n,()=>Ov(r,n));if("value"in o)return{path:e,...o};t.report({kind:"unreadable",at:o.at,
fault:"config",describe:i=>`${e} cannot be read by ${i}: ${o.error}`,help:`mend the ${n}; until then none of the file's settings apply`})}function dt(t,e,n,r,s){let o=i=>`${n} in ${e.path} has no effe\
ct on ${i}: ${r}`;t.report({kind:"setting",at:e,fault:n,describe:o,help:s})}function Ov(t,e){if(t.partial)return{error:"it is too large",at:t.top};if(t.encoding.startsWith("UTF-16"))return{error:`it i\
s saved as ${t.encoding}`,at:t.top};try{return e==="TOML"?Tv(t):_v(t,e)}catch{return{error:"it is nested too deeply",at:t.top}}}function _v(t,e){let n=[],r={allowTrailingComma:e==="JSONC",disallowComments:e===
"JSON"},s=ad(t.text,n,{...r,allowEmptyContent:!0}),o=({offset:l,length:c})=>t.place({start:l,end:Math.min(l+c,t.text.length)}),[i]=n;if(i)return{error:ud(i.error).replace(/\B[A-Z]/g," $&").toLowerCase(),
at:o(i)};let a=s?cd(s):{};return we(a)?{value:a,placeOf:(...l)=>{let c=s&&ld(s,[...l]),u=c?.parent?.type==="property"?c.parent.children?.[0]:c;return u?o(u):t.top}}:{error:"it is not a JSON object",at:t.
top}}function Tv(t){let e=Eo(t.text);return e.error!==void 0?{error:e.error,at:t.place(t.lineRange(Math.min(e.line,t.lineCount)))}:{value:we(e.value)?e.value:{},placeOf:(...n)=>{let r=String(n.at(-1)).
replace(/[^\w-]/g,"."),s=new RegExp(`^([ \\t]*["']?)${r}(?=["']?[ \\t]*=)`,"m").exec(t.text);return s?t.place({start:s.index+(s[1]?.length??0),end:s.index+s[0].length}):t.top}}}var dl=["agents-md@builtin","cc-plugin-agents-md@builtin"],fd=["claude-md-or-agents-md","claude-md-and-agents-md","claude-md","managed-only"],dd=t=>["pluginConfigs",t,"options","instructionFiles"];function pd(t,e){
let{cwd:n,tree:r}=t,s=h=>Vt(t,h,"JSON")??[],o=e===void 0?void 0:x(e,"settings.json"),i=[x(n,".claude/settings.json"),x(n,".claude/settings.local.json"),x(t.nearestWith([".git"])??n,".claude/settings.l\
ocal.json")],a=N([o??[],i].flat()).flatMap(s),l=a.find(h=>h.path===o);for(let h of a)$v(t,h,h===l);let c=dl.map(h=>Y(l?.value,...dd(h))),u=fd.find(h=>c.includes(h))??fd[0],f=h=>dl.map(w=>Y(h.value,"en\
abledPlugins",w)).find(w=>typeof w=="boolean"),d=a.findLast(h=>f(h)!==void 0),p=u==="claude-md"||u==="managed-only"?o:void 0,m=a.flatMap(h=>Re(h.value.claudeMdExcludes)).map(on);return{mode:u,agentsOffIn:d&&
f(d)===!1?d.path:p,excludes:h=>m.some(w=>w(r.absolute(h)))}}function $v(t,e,n){let{value:r}=e,s=[["instructionFiles"],...n?[]:dl.map(dd)];for(let o of s.filter(i=>Y(r,...i)!==void 0))dt(t,e.placeOf(...o),
"instructionFiles","it is read only under pluginConfigs in the user's own settings","remove it, and give each AGENTS.md a CLAUDE.md that holds @AGENTS.md");Re(r.claudeMdExcludes).forEach((o,i)=>{if(D(
o)||/^(?:\*\*|[{~])/.test(o))return;let a=e.placeOf("claudeMdExcludes",i),l=`write "**/${o.replace(/^\.\//,"")}"`;dt(t,a,`"${o}"`,"claudeMdExcludes is matched against absolute paths",l)})}var md={from:99800,characters:1950};function pl(t,e){let n=Ce(e.text),r=e.text.includes("<!--")?t.documentOf(e).comments:[];return[...n?[n]:[],...r.filter(s=>s.block)]}function hd(t,e){if(!/^\s*(?:---|<!--|$)/.
test(e.text))return!0;let n=0;for(let{start:r,end:s}of pl(t,e)){if(/\S/.test(e.text.slice(n,r)))return!0;n=s}return/\S/.test(e.text.slice(n))}function ml(t,e,n){let{text:r}=e,s=i=>e.byteOfLineAt(i)||Buffer.
byteLength(r.slice(0,i));if(n&&r.length>=md.from)return{cutAt:s(md.characters),limit:"an AGENTS.md of about 100,000 characters that arrives on a read shrinks to a 2 KB preview"};let o=/haiku/i.test(t.
env.ANTHROPIC_MODEL??"")?4e4:15e4;return r.length<=o?{cutAt:null}:{cutAt:s(o),limit:`a file that arrives on a read keeps ${H(o)} characters`}}var Oo=["CLAUDE.md",".claude/CLAUDE.md"],hl="CLAUDE.local.md",Rv=["AGENTS.md",".claude/AGENTS.md"],Cv=4*1024*1024,gl=class{#e;#t;#n;#r;#s=new Set;#o=new Set;#i=new Set;#a=new Set;#c;#u=0;constructor(e){
this.#e=e,this.#t=e.personal(".claude","CLAUDE_CONFIG_DIR"),this.#n=pd(e,this.#t),this.#r=new Rt(e)}start(){let e=this.#e,n=e.upFrom(e.cwd).reverse();if(this.#c=n.map(r=>this.#d(r)).find(r=>r!==void 0),
this.#n.mode!=="managed-only"){this.#t!==void 0&&(this.#f(x(this.#t,"CLAUDE.md"),Ge),this.#p(x(this.#t,"rules"),e.cwd,Ge));for(let r of n){let s={reason:r===e.cwd?"in the start folder":"above the star\
t folder",scope:W(r)};for(let o of Oo)this.#f(x(r,o),s);this.#p(x(r,".claude/rules"),r,s),this.#f(x(r,hl),s),this.#m(r)}}}read(e,n){let r=this.#e;if(!r.tree.contains(r.cwd,e))return;this.#a.clear();let s=r.
belowStart(n).filter(o=>!this.#s.has(o));for(let o of s){this.#s.add(o);let i={reason:`a file in ${fe(o)} was read`,scope:W(o)};for(let a of[...Oo,hl])this.#f(x(o,a),i);this.#p(x(o,".claude/rules"),o,
i)}for(let o of this.#r.take(e))this.#f(o.path,o.details);for(let o of s)this.#m(o)}#l(e){let n=this.#e,r=n.tree.source(e);if(r)if(this.#n.excludes(e))n.skip({path:e,reason:"matched by claudeMdExclude\
s",cause:"chosen"});else if(r.bytes>Cv)n.skip({path:e,reason:"it is larger than 4 MiB",cause:"budget"});else if(!hd(n.world,r))n.skip({path:e,reason:"it has no text to send"});else return r}#d(e){return[
...Oo,hl].map(r=>x(e,r)).find(r=>_(r)!==this.#t&&this.#l(r))}#m(e){let{mode:n,agentsOffIn:r}=this.#n,s=n==="claude-md-and-agents-md";for(let o of Rv.map(i=>x(e,i))){let i=this.#l(o);if(!i)continue;let a=(s?
void 0:this.#d(e)??this.#c)??r;if(a!==void 0){let l=a===r?`turned off in ${a}`:`hidden by ${a}`,c=_(a)===e?"add @AGENTS.md to it":`add ${x(e,"CLAUDE.md")} with @AGENTS.md`;this.#e.skip({path:o,reason:`${l}\
; ${c}`,cause:"hidden",by:a})}else if((s||this.#e.reading)&&this.#o.has(i.text))this.#e.skip({path:o,reason:"the same text is already loaded",cause:"chosen"});else{let l=s?"the user's settings ask for\
 both kinds of file":"no CLAUDE.md hides it",c=this.#e.reading?ml(this.#e.world,i,!0):{};this.#e.reading&&this.#i.delete(o),this.#f(o,{reason:l,scope:W(e),...c})}}}#p(e,n,r){let s=this.#e,{tree:o}=s;for(let i of bt(
o,e)){let a=i.endsWith(".md")?this.#l(i):void 0;a&&(a.path!==i&&!r.personal&&!o.contains(s.cwd,a.path)?s.skip({path:i,reason:"a link that leaves the start folder"}):this.#f(i,{...r,reason:"a rule with\
out paths"},{chain:[],rulesOf:n}))}}#f(e,n,{chain:r,rulesOf:s}={chain:[]}){let o=this.#e,i=this.#l(e);if(!i||this.#i.has(e)||this.#a.has(i.path))return;r.length===0&&(this.#u=0);let a={chain:[...r,i],
rulesOf:s},l=s===void 0?void 0:td(o,i,s);if(l?.globs)return this.#r.add(e,i,{...n,scope:l}),this.#h(a,void 0,n);let c=o.reading?ml(o.world,i,!1):{},u=()=>pl(o.world,i).map(({start:f,end:d})=>({start:f,
end:d,text:""}));o.reading||this.#o.add(i.text),this.#i.add(e),this.#a.add(i.path),this.#h(a,o.send(e,i,{...c,...n,rewrites:u}),n)}#h(e,n,{scope:r,personal:s=!1}){let{chain:o}=e,[i,a]=[o[0],o.at(-1)];
if(!(!i||!a))for(let{path:l,attempt:c}of Df(this.#e,o,s)){if(++this.#u>tt)return this.#e.report(_n(i));let u={broughtBy:a.place(c),imported:n&&{by:n,range:c}},f=`imported by ${n?.path??a.path}`;this.#f(
l,{reason:f,scope:r,personal:s,via:"import",...u},e)}}},gd={id:"claude",name:"Claude Code",recorded:"2.1.358",owns:/(?:^|\/)(?:CLAUDE(?:\.local)?\.md$|\.claude(?:$|\/(?:AGENTS\.md$|settings(?:\.local)?\.json$|rules(?:\/|$))))/,
assumed:!0,ownFiles:Oo,loadsOnRead:!0,load(t){let e=new gl(t);e.start();for(let{path:n,folder:r}of t.reads())e.read(n,r)},imports:"after",onConflict:"sends both, the nearer file last",bridge:{name:"CL\
AUDE.md",alsoAt:".claude/CLAUDE.md",fallback:"Claude Code before 2.1.281, or a user's own CLAUDE.local.md,",caveat:"Claude Code, started in a subfolder, asks before it follows an import from a CLAUDE.\
md above that folder."},advice:{lines:200,characters:4e4},strays:[{pattern:/(^|\/)(\.claude\/rules\/.+)\.(?:mdc|txt|markdown|MD)$/,because:"reads only .md files from .claude/rules",rename:"$1$2.md"},{
pattern:/(^|\/)\.claude\/CLAUDE\.local\.md$/,because:"looks for CLAUDE.local.md in the folder above",rename:"$1CLAUDE.local.md"},{pattern:/(^|\/)\.claude\/AGENTS\.md$/,because:"reads it only while the\
re is no CLAUDE.md"}],mentionedAs:/\bClaude\b|\bCLAUDE\.md|\.claude\/|\bplan mode\b|\bTodoWrite\b|\bultrathink\b/};var yd=/(?<=[^/])\.(?:md|markdown|txt)$/i,Iv=[".cline/rules","Cline/Rules","Documents/Cline/Rules"];function Lv(t){let{tree:e,cwd:n}=t,r=(o,i)=>{if(o===void 0)return[];let a=e.list(o).flatMap(c=>yd.test(
c)?[x(o,c)]:[]);return(e.isFile(o)?[o]:a).map(c=>({path:c,name:M(c).replace(yd,""),personal:i}))},s=t.personal(".agents/AGENTS.md");return[{path:x(n,"AGENTS.md"),name:"Workspace AGENTS.md",personal:!1},
...[".clinerules",".cline/rules"].flatMap(o=>r(x(n,o),!1)),...s===void 0?[]:[{path:s,name:"Global AGENTS.md",personal:!0}],...Iv.flatMap(o=>r(t.personal(o),!0))]}function Mv(t,e,n){let r=(c,u,f)=>{let d=p=>`${e}\
 is dropped by ${p}: ${u}`;t.report({kind:"front-matter",at:c,fault:"dropped",describe:d,help:f}),t.skip({path:e,reason:u})};ft(t,n);let s=cn(n)??{value:{}};if(s.error!==void 0)return r(s.at,`its fron\
t matter is not valid YAML (${s.error})`,"put quotes around values that start with * or hold a colon");let o=Ne(n);if(typeof(Y(s.value,"name")??"")!="string")return r(o.get("name")?.at??n.top,"its nam\
e is not a string","put the name in quotes");let i=["disabled","enabled"].find(c=>typeof(Y(s.value,c)??!1)!="boolean");if(i)return r(o.get(i)?.at??n.top,`${i} is neither true nor false`,"remove the qu\
otes");let a=o.get("paths");return a&&/(?:^|\/)\.cline/.test(n.path)&&dt(t,a.at,"paths","every rule is sent at the start","say in the text which files the rule is for"),s}function Nv(t){let e=new Map;
for(let n of Lv(t)){let{path:r}=n,s=t.withText(r),o=s&&Mv(t,r,s);if(!s||!o||!/\S/.test(s.text.slice(Ce(s.text)?.end)))continue;let i=Y(o.value,"name"),a=typeof i=="string"&&i.trim()?i.trim():n.name,l=e.
get(a.toLowerCase());l&&l.source.text!==s.text&&(t.skip({path:l.path,reason:`${r} has the same name and replaces it`,cause:"chosen",by:r}),t.report({kind:"shadow",at:l.source.top,fault:"same name",describe:u=>`${l.
path} is replaced in ${u} by ${r}, which has the same name`,help:"rename one of the two",severity:"warning",related:[{at:s.top,label:"loaded instead"}]}));let c=Y(o.value,"disabled")===!0||Y(o.value,"\
enabled")===!1;e.set(a.toLowerCase(),{...n,name:a,source:s,off:c})}for(let{path:n,source:r,personal:s,off:o}of[...e.values()].sort((i,a)=>i.name.localeCompare(a.name,"en"))){let i=()=>[{start:0,end:Ce(
r.text)?.end??0,text:""}],a=s?"the user's own rule":"in the start folder";o?t.skip({path:n,reason:"its front matter turns it off",cause:"chosen"}):t.send(n,r,{reason:a,scope:W(s?"":t.cwd),personal:s,rewrites:i})}}
var bd={id:"cline",name:"Cline CLI",recorded:"3.0.76",owns:/(?:^|\/)(?:\.clinerules|\.cline\/rules)(?:\/|$)/,ownFiles:[".clinerules"],loadsOnRead:!1,load:Nv,onConflict:"concatenates them in the order \
of their names",strays:[{pattern:/(^|\/)((?:\.clinerules|\.cline\/rules)\/[^/]+)\.mdc$/,because:"reads only .md, .markdown and .txt rules",rename:"$1$2.md"},{pattern:/(^|\/)(\.clinerules|\.cline\/rules)\/(?!workflows\/|hooks\/|skills\/).+\/([^/]+\.md)$/,
because:"does not look into subfolders",rename:"$1$2/$3"},{pattern:/^\.clinerules\.(?:md|txt)$/,because:"knows only the name .clinerules",rename:".clinerules"}],skills:{folders:[".cline",".clinerules",
".agents",".claude"],drops:["invalid-yaml"]},mentionedAs:/\bCline\b|\.clinerules/};function cr(t,e,n,r){let s=M(e).includes(".override.");for(let o of r){let i=t.tree.source(o);if(!i||i.blank||i===n||(t.skip({path:o,reason:`${e} takes its place`,cause:"chosen",by:e}),!n.blank&&!s))continue;
let a={kind:"shadow",at:t.tree.topOf(e),target:o},l=[{at:i.top,label:"not loaded"}];if(n.blank){let c=[{kind:"delete",path:e}];t.report({...a,related:l,fault:"blank",describe:u=>`${e} is blank, yet it\
 hides ${o} from ${u}`,help:s?`delete ${e}`:`move the text of ${o} into ${e}, or delete ${e}`,fix:s?{title:`delete the blank ${e}`,safe:!0,changes:c}:void 0})}else t.report({...a,related:l,fault:"over\
ride",describe:c=>`${e} replaces ${o} for ${c}, rather than adding to it`,help:`if both should apply, move its lines into ${o}`,severity:"note"});return}}var[ur,$n,ps]=["project_doc_max_bytes","project_doc_fallback_filenames","project_root_markers"],wd=[ur,$n,ps],Dv=32768,xd=t=>!/[/\\]|^\.{0,2}$/.test(t),yl=t=>Re(t).map(e=>e.trim()).filter(xd),kd=t=>Number.
isInteger(t)&&Number(t)>=0;function vd(t,e){let{tree:n,cwd:r}=t,s=e===void 0?void 0:Vt(t,x(e,"config.toml"),"TOML"),o=Array.isArray(s?.value[ps])?Re(s.value[ps]):[".git"],i=t.nearestWith(o)??r,a=t.upFrom(
r,i).reverse(),l=p=>e===void 0?"trusted":Y(s?.value,"projects",n.absolute(p),"trust_level"),c=p=>l(p)??l(i)??l(t.nearestWith([".git"])??i),u=s?[s]:[];for(let p of a){let m=x(p,".codex/config.toml");if(m===
s?.path||!n.isFile(m))continue;let h=c(p),w=h==="trusted"?Vt(t,m,"TOML"):void 0;w?u.push(w):h!=="trusted"&&t.skip({path:m,reason:"the user's config does not trust this project"})}for(let p of u)Pv(t,p,
p===s);let f=u.map(p=>p.value[ur]).findLast(kd),d=u.map(p=>p.value[$n]).findLast(Array.isArray);return{folders:c(r)==="untrusted"?[]:a,budget:f??t.world.budgets.codex??Dv,fallbackNames:yl(d)}}function Pv(t,e,n){
let{value:r,path:s}=e,o=(l,c,u)=>dt(t,e.placeOf(l),l,c,u);!n&&ps in r&&o(ps,"it is read from the user config only","move it to ~/.codex/config.toml, or remove it");let i=Re(r[$n]).filter(l=>!xd(l));i.
length>0&&dt(t,e.placeOf($n),`"${i[0]}"`,"a fallback must be a name, not a path","list bare file names, or make AGENTS.md a link to that file");for(let l of Object.keys(r)){let c=wd.find(u=>l.length<40&&
Vn(l.toLowerCase(),u)<=4);c&&c!==l&&o(l,"there is no such key",`write ${c}`)}for(let[l,c]of Sd(r,[]))o(c,`it stands below [${l}] and so belongs to that table`,"move it above the first [table] header");
let a=[ur in r&&!kd(r[ur])&&typeof r[ur]!="bigint"&&[ur,"a whole number"],$n in r&&!Array.isArray(r[$n])&&[$n,"a list of names"]];for(let[l="",c]of a.filter(u=>u!==!1))t.report({kind:"unreadable",at:e.
placeOf(l),fault:l,describe:u=>`${s} cannot be read by ${u}: ${l} is not ${c}`,help:`write ${c}; a wrong type stops the tool from starting`})}function Sd(t,e){return Object.entries(t).flatMap(([n,r])=>e.
length>0&&wd.includes(n)?[[e.join("."),n]]:we(r)&&n!=="profiles"&&e.length<4?Sd(r,[...e,n]):[])}var Ad=["AGENTS.override.md","AGENTS.md"];function Fv(t,e){for(let n of Ad.map(r=>x(e,r))){let r=t.withText(n);if(r){t.send(n,r,Ge);return}}}function jv(t){let{tree:e}=t,n=t.personal(".codex","CODEX_H\
OME");n!==void 0&&Fv(t,n);let{folders:r,budget:s,fallbackNames:o}=vd(t,n),i=N([...Ad,...o]);t.budget=s;let a=r.flatMap(c=>i.map(u=>x(c,u))).find(c=>e.isLoop(c)),l=s;for(let c of r){let[u,...f]=i.map(p=>x(
c,p)).filter(p=>e.isFile(p)),d=u===void 0?void 0:e.source(u);if(!(u===void 0||!d))if(cr(t,u,d,f),a!==void 0)t.skip({path:u,reason:`${a} is a link that loops, which drops every project file`});else if(!d.
bom&&!/[^\s\u0085]/.test(d.text))t.skip({path:u,reason:"blank"});else if(s===0)t.skip({path:u,reason:"project_doc_max_bytes is 0",cause:"chosen"});else if(l===0)t.skip({path:u,reason:`the ${H(s)} byte\
s are used up`,cause:"budget"});else if(d.bytes>l&&!/\S/.test(d.text.slice(0,d.offsetAtByte(l))))t.skip({path:u,reason:"only blank space fits into the budget",cause:"budget"});else{let p=c===t.cwd?"in\
 the start folder":"between the root and the start folder";t.send(u,d,{reason:p,scope:W(c),cutAt:d.bytes>l?l:null}),l=Math.max(0,l-d.bytes)}}}var Ed={id:"codex",name:"Codex",recorded:"0.177.3",owns:/(?:^|\/)(?:\.codex\/|AGENTS\.override\.md$)/,
assumed:!0,extraNames({tree:t}){let e=t.source(".codex/config.toml")?.text,n=e?.includes("fallback")?Eo(e):void 0;return yl(Y(n,"value","project_doc_fallback_filenames"))},loadsOnRead:!1,load:jv,onConflict:"\
puts the nearer file last",agentsFilesOnly:!0,budgetSetting:"project_doc_max_bytes in .codex/config.toml",strays:[{pattern:/(^|\/)\.(?:codex|agents)\/AGENTS\.md$/,because:"looks for AGENTS.md in the f\
older above",rename:"$1AGENTS.md"},{pattern:/(^|\/)(?!AGENTS\.override\.md)agents[._-]overrides?\.md$|(^|\/)AGENTS[_-]override\.md$/,because:"knows only the name AGENTS.override.md"}],mentionedAs:/\bCodex\b|\.codex\//};var Gv=["AGENTS.md","AGENT.md","CLAUDE.md","CODEX.md"],Bv=["rules.md",".continuerules"],Wv={hint:"for the editor extension *.ts matches only at the root, and several patterns need a YAML list",matcher:ir};
function Hv(t,e){let[n,r]=Ce(e.text)?[]:e.text.matchAll(/^---[ \t]*$/gm);if(!n||!r)return;let s=an(e.text.slice(n.index+n[0].length,r.index));if(s.error===void 0){if(/\S/.test(e.text.slice(0,n.index))||
!we(s.value)){let o=e.lineOf(r.index);t.report({kind:"front-matter",at:e.place(e.lineRange(o)),fault:"rulers",describe:i=>`The first ${o} lines of ${e.path} are lost in ${i}, as if they were front mat\
ter`,help:"write horizontal rules as ***, or start the file with real front matter"})}return{value:s.value,end:r.index+r[0].length}}}function Uv(t,e,n,r){let{cwd:s}=t,o=Ne(n),i=n.bom?void 0:cn(n),a=Hv(
t,n);a||ft(t,n);let l=o.get("alwaysApply")?.raw==="true"?void 0:(o.get("globs")??o.get("regex"))?.at;if(n.bom&&l&&sr(t,l,"a byte order mark hides its front matter","save it without the mark"),i?.error!==
void 0&&["globs","regex","alwaysApply"].some(h=>o.has(h))){let h=`its front matter is not valid YAML (${i.error})`;o.get("alwaysApply")?.raw!=="true"&&sr(t,i.at,h,"put each glob in quotes")}or(t,n,["g\
lobs","regex","alwaysApply"]);let[c,u,f]=["alwaysApply","globs","regex"].map(h=>Y((i??a)?.value,h)),d=i&&i.error===void 0?Ce(n.text):a,p={scope:W(r?"":s),personal:r,rewrites:()=>[{start:0,end:d?.end??
0,text:""}]},m=o.get("globs")?.at;if(Y(i?.value,"invokable")===!0)t.skip({path:e,reason:"a prompt to invoke",cause:"chosen"});else if(c===!0||c===void 0&&!u&&!f)t.send(e,n,{...p,reason:"it is always o\
n"});else if(m&&Re(u).length>0){let h=Ct(t,s,Re(u),m,Wv);t.hold(e,n,{...p,scope:h,reason:"only the editor extension sends a rule with globs"})}else{let h={...p.scope,onRequest:!0};t.hold(e,n,{...p,scope:h,
reason:"only the editor extension sends it, on request"})}(c==="true"||c===null&&!u)&&t.report({kind:"front-matter",at:o.get("alwaysApply")?.at??n.top,fault:"alwaysApply",describe:h=>`${e} is never se\
nt by ${h}: alwaysApply is neither true nor false`,help:"write alwaysApply: true, without quotes"})}function qv(t){let{tree:e,cwd:n}=t,[r,...s]=Gv.map(a=>x(n,a)).filter(a=>e.isFile(a)),o=r===void 0?void 0:
e.source(r);r!==void 0&&o&&(cr(t,r,o,s),o.blank||t.send(r,o,{reason:"in the start folder",scope:W(n)}));let i=x(n,".continue/rules");for(let a of[i,t.personal(".continue/rules")??[]].flat())for(let l of bt(
e,a)){let c=l.endsWith(".md")?t.withText(l):void 0;c&&Uv(t,l,c,a!==i)}for(let a of Bv.map(l=>x(n,l))){let l=e.source(a);l&&t.hold(a,l,{reason:"read by the editor extension, not by the CLI",scope:W(n)})}}
var Od={id:"continue",name:"Continue CLI",recorded:"1.5.47",owns:/(?:^|\/)(?:\.continuerules$|\.continue\/(?:rules(?:\/|$)|config\.(?:ya?ml|json)$))/,extraNames:()=>["rules.md"],loadsOnRead:!1,load:qv,
onConflict:"concatenates them, the agent file first",strays:[{pattern:/(^|\/)(\.continue\/rules\/.+)\.(?:mdc|txt|MD)$/,because:"reads only .md rules",rename:"$1$2.md"}],skills:{folders:[".continue",".\
claude"],drops:["no-front-matter","invalid-yaml","no-name","no-description"]},mentionedAs:/\.continue\/|\bContinue (?:CLI|extension)\b/};function ms(t,e,n){let r=n.toLowerCase();return t.list(e).filter(o=>o.length===r.length&&o.toLowerCase()===r).map(o=>x(e,o))}var _d=8;function bl(t,e,n){let{tree:r,world:s}=t,o=new Set([e.source.path]),i=(a,l)=>{let{source:c}=a,u=_(a.path);for(let f of Zn(t,c,Qn(s,c))){let d=/^\S*/.exec(c.text.slice(f.start+1,f.start+512))?.[0].
replace(/[.,;:!?)]{1,8}$/,"");if(f.leaked||!d||/^[~/]/.test(d))continue;let p={...f,written:d,end:f.start+1+d.length},m=r.resolve(u,d),h=r.source(m);if(h){if(!r.contains(n,h.path)||o.has(h.path))continue;
if(l>=_d)ke(c.path)&&t.report(On(c,p,m,Yn(_d)));else if(o.add(h.path).size<=tt){let w={reason:`imported by ${a.path}`,scope:e.scope,imported:{by:a,range:p}};i(t.send(m,h,{...w,via:"import",broughtBy:c.
place(p)}),l+1)}}else{let w=Jn(r,c,u,p);(w?.fault==="missing"||w?.fault==="relative")&&t.report(w)}}};i(e,0),o.size>tt&&t.report(_n(e.source))}var zv=["AGENTS.md","CLAUDE.md","GEMINI.md"],Vv=[".claude/CLAUDE.md","CLAUDE.local.md"],hs=/\.instructions\.md$/i,Kv={hint:"for the CLI a pattern with a slash starts at the root, letter case matters, \
and a folder is written folder/**",matcher(t){let e=t.map(n=>{let r=n.replace(/^!?(?:\.\/)?/,""),s=on(r);return o=>s(r.includes("/")?o:M(o))!==n.startsWith("!")});return n=>e.some(r=>r(n))}},wl=class{#e;#t;#n;#r=new Set;#s=new Set;constructor(e){
this.#e=e,this.#t=e.nearestWith([".git"])??e.cwd,this.#n=new Rt(e)}start(){let e=this.#e,{tree:n,cwd:r}=e,s=N([this.#t,r]),o=e.upFrom(r,this.#t).slice(1,-1).reverse(),i="between the root and the start\
 folder",a=e.personal(".copilot","COPILOT_HOME");a!==void 0&&this.#o(x(a,"copilot-instructions.md"),Ge);for(let l of s)this.#i(l,i);for(let l of s)this.#a(l,i);for(let l of o)this.#i(l,i),this.#a(l,i);
a!==void 0&&this.#c(x(a,"instructions"),hs,this.#t,!0);for(let l of s)this.#c(x(l,".github/instructions"),hs,l);for(let l of s)this.#c(x(l,".claude/rules"),/\.md$/i,l);for(let l of e.world.env.COPILOT_CUSTOM_INSTRUCTIONS_DIRS?.
split(",")??[])l.trim()&&this.#c(n.resolve(r,l.trim()),hs,this.#t,!0);for(let l of Vv.map(c=>x(r,c))){let c=n.source(l);c&&e.hold(l,c,{reason:"read by VS Code, not by the CLI",scope:W(r)})}}read(e,n){
for(let r of this.#e.belowStart(n).reverse()){if(this.#s.has(r))continue;this.#s.add(r);let s=`a file in ${fe(r)} was read`;this.#i(r,s),this.#a(r,s),this.#c(x(r,".github/instructions"),hs,r)}this.#n.
sendMatching(e)}#o(e,n){let r=this.#e.withText(e);if(!r)return;let s=r.text.includes("@")||this.#e.reading?`${n.scope.folder}\0${r.text}`:r.text;if(this.#r.has(s)){this.#e.hold(e,r,{...n,reason:"the s\
ame text is already loaded"});return}return this.#r.add(s),this.#e.send(e,r,n)}#i(e,n){for(let r of ms(this.#e.tree,x(e,".github"),"copilot-instructions.md")){let s=this.#o(r,{reason:n,scope:W(e)});s&&
bl(this.#e,s,this.#t)}}#a(e,n){for(let r of zv)for(let s of ms(this.#e.tree,e,r)){let o=this.#o(s,{reason:n,scope:W(e)});o&&r!=="GEMINI.md"&&bl(this.#e,o,this.#t)}}#c(e,n,r,s=!1){let o=this.#e;for(let i of bt(
o.tree,e).sort()){let a=n.test(i)?o.withText(i):void 0;if(!a)continue;n===hs&&(ft(o,a),or(o,a,["applyTo","paths"]));let l=Ne(a),c=l.get("applyTo")??l.get("paths"),u=c&&!al(c.items)?{...Ct(o,this.#t,c.
items,c.at,Kv),...W(r)}:W(r);l.get("excludeAgent")?.items.some(f=>/^(?:coding|cloud)-agent$/.test(f))?o.hold(i,a,{reason:"excludeAgent hides it from the CLI",scope:u,personal:s}):u.globs?this.#n.add(i,
a,{scope:u,personal:s}):this.#o(i,{reason:"it applies to all files",scope:u,personal:s})}}},Td={id:"copilot",name:"Copilot CLI",recorded:"1.0.102",owns:/(?:^|\/)\.github\/(?:copilot-instructions\.md$|instructions(?:\/|$))/i,
ownFiles:[".github/copilot-instructions.md"],loadsOnRead:!0,load(t){let e=new wl(t);e.start();for(let{path:n,folder:r}of t.reads())e.read(n,r)},imports:"in place",onConflict:"sends both and ranks neit\
her",strays:[{pattern:/^(?:\.github\/|\.vscode\/|\.copilot\/|\.)?copilot[-_.]instructions?\.md$/i,because:"reads only .github/copilot-instructions.md",rename:".github/copilot-instructions.md"},{pattern:/(^|\/)(\.github\/instructions\/.+?)(?:[-_.]instructions?)?\.mdc?$/,
because:"reads only names that end in .instructions.md from that folder",rename:"$1$2.instructions.md"},{pattern:/(^|\/)\.github\/([^/]+\.instructions\.md)$/,because:"reads such files only from .githu\
b/instructions",rename:"$1.github/instructions/$2"}],skills:{folders:[".github",".agents",".claude"],drops:["no-front-matter","invalid-yaml","long-description"]},mentionedAs:/\bCopilot\b|copilot-instructions/};var Xv={hint:"patterns are separated by commas; *.ts matches only at the root, and **/*.ts at any depth",matcher:t=>ir(t.flatMap(e=>[e,`${e.replace(/\/$/,"")}/**`]))};function Jv(t,e){let n=({at:o,key:i},a,l)=>{
let c=u=>`${e.path} is not attached by ${u}: ${a}`;t.report({kind:"front-matter",at:o,fault:i,describe:c,help:l,severity:"warning"})};ft(t,e);let r=Ne(e).get("alwaysApply");r&&/^["']true["']$/.test(r.
raw)&&n(r,'a quoted "true" is not true',"remove the quotes");let s=ll(e,["globs"]);s&&n(s,`"${s.key}" does not scope it`,'rename the key to "globs"')}function Yv(t){let{tree:e,cwd:n}=t,r=t.nearestWith(
[".git"])??n,s=new Rt(t),o=(c,u,f)=>{for(let d of bt(e,c)){let p=d.endsWith(".mdc")?t.withText(d):void 0;if(!p)continue;Jv(t,p);let m=Ne(p),h=m.get("globs");if(m.get("alwaysApply")?.raw==="true")t.send(
d,p,{reason:"alwaysApply is true",scope:W(u),personal:f});else if(h?.items.length){let w=Ct(t,u,h.items,h.at,ko(u,Xv));s.add(d,p,{scope:w,personal:f})}else{let y=m.get("description")?.items.length?"wa\
its for the model to ask for it by its description":"waits for the user to name it";t.hold(d,p,{reason:y,scope:{...W(u),onRequest:!0},personal:f})}}},i=new Set,a=(c,u)=>{if(i.has(c))return;i.add(c),o(
x(c,".cursor/rules"),c,!1);let f=new Set;for(let d of["AGENTS.md","CLAUDE.md",...c===r?[".cursorrules"]:[]]){let p=t.withText(x(c,d));if(!p||t.hasSent(p.path))continue;let m={reason:u,scope:W(c)};f.has(
p.text)?t.hold(x(c,d),p,{...m,reason:"the same text is already loaded"}):t.send(x(c,d),p,m),f.add(p.text)}};for(let c of t.upFrom(n,r).reverse())a(c,"at or above the start folder");let l=t.personal(".\
cursor/rules");l!==void 0&&o(l,r,!0);for(let c of t.reads()){for(let u of t.belowStart(c.folder))a(u,`a file in ${fe(u)} was read`);s.sendMatching(c.path)}}var $d={id:"cursor",name:"Cursor",owns:/(?:^|\/)(?:\.cursorrules$|\.cursor\/rules(?:\/|$))/,
ownFiles:[".cursorrules"],loadsOnRead:!0,load:Yv,onConflict:"lets the deeper AGENTS.md win, and gives its rules no order",advice:{lines:500},strays:[{pattern:/(^|\/)(\.cursor\/rules\/.+)\.(?:md|txt)$/,
because:"reads only .mdc files from .cursor/rules",rename:"$1$2.mdc"},{pattern:/(^|\/)\.cursor\/(?:rule\/)?([^/]+\.mdc)$/,because:"reads rules only from .cursor/rules",rename:"$1.cursor/rules/$2"},{pattern:/^(?:\.cursorrules\.(?:md|txt)|\.cursor-rules)$/,
because:"knows only the name .cursorrules",rename:".cursorrules"}],mentionedAs:/\bCursor\b|\.cursor(?:rules|\/)/};function Rd(t){let e=[0];for(let n=t.indexOf(`
`);n!==-1;n=t.indexOf(`
`,n+1))e.push(n+1);return e}function gs(t,e){let n=0,r=t.length-1;for(;n<r;){let s=n+r+1>>1;(t[s]??0)<=e?n=s:r=s-1}return n}var Ue=(t,e)=>t<e?-1:t>e?1:0,xt=(t,e)=>Ue(t.path,e.path)||t.line-e.line||t.column-
e.column;var xl=5,Zv=16;function Qv(t){let e=[],n=Zv;for(let r=t.indexOf("`");r!==-1&&n>0;){let s=1;for(;s<n&&t[r+s]==="`";)s++;let o=t.indexOf("`".repeat(s),r+s);o===-1?n=s-1:(e.push({start:r,end:o+s}),r=t.indexOf(
"`",o+s))}return e}var e0=new WeakMap;function t0(t){let{text:e}=t;if(!e.includes("@")||t.encoding.startsWith("UTF-16"))return[];let n=Qv(e),r=0;return[...e.matchAll(/@([^ \t\n]+)/g)].flatMap(({0:s,1:o="",
index:i})=>{for(;(n[r]?.end??1/0)<=i;)r++;if((n[r]?.start??1/0)<=i)return[];let a=i===0?!t.bom:/[ \t\n]/.test(e[i-1]??"");return[{start:i,end:i+s.length,word:o,free:a,written:a&&/^[A-Za-z./]/.test(o)?
o:void 0}]})}var n0=(t,e)=>({kind:"mangled-word",at:t.place(e),fault:"mangled",describe:n=>`@${e.word.slice(0,60)} is taken for an import by ${n} and replaced by an error comment`,help:"put it in back\
ticks"});function Cd(t,e,n,r){let{tree:s}=t,o=new Set([e.path]),i=new Set,a=0,l=(c,u)=>{let{source:f}=c,d=_(c.path),p=Zn(t,f,T(e0,f,()=>t0(f))),m=[],h=i.has(c.path);i.add(c.path);let w=y=>{y&&!h&&ke(f.
path)&&t.report(y)};r||(c.rewrites=()=>m.map(y=>({...y,text:`<!-- Import failed: ${y.word} -->`})));for(let y of r?p.toReversed():p){if(h&&++a>tt)return;let g=y.written===void 0?void 0:s.resolve(d,y.written),
b=g===void 0?void 0:s.source(g);if(g===void 0||!b||!s.contains(n,b.path)){let E=g!==void 0&&!r&&u.length<xl,O=b||h?void 0:Jn(s,f,d,y);E&&m.push(y),w(O??(E&&!s.isBeyondSight(g)?n0(f,y):void 0))}else if(r?
o.has(g):u.includes(g))r||w(as(f,y,b.path));else if(!r&&u.length>=xl)w(On(f,y,g,Yn(xl)));else if(++a<=tt){g===e.path&&w(as(f,y,b.path)),o.add(g);let E=r?void 0:{by:c,range:y},O={reason:`imported by ${c.
path}`,scope:e.scope,personal:e.personal,imported:E};l(t.send(g,b,{...O,via:"import",broughtBy:f.place(y)}),[...u,g])}}};l(e,[]),a>tt&&t.report(_n(e.source))}function Id(t){let e=[t.personal(".gemini/settings.json")??[],x(t.cwd,".gemini/settings.json")].flat(),n=N(e).flatMap(r=>Vt(t,r,"JSON with comments")??[]);for(let{value:r,placeOf:s}of n){let o=[...Re(
Y(r,"context","fileName")),"GEMINI.md"];for(let i of["contextFileName","context.fileName"]){if(Re(r[i]).every(l=>o.includes(l)))continue;let a=`write "context": { "fileName": ${JSON.stringify(r[i])} }`;
dt(t,s(i),`"${i}"`,'the key is fileName inside "context"',a)}}return r=>n.map(({value:s})=>Y(s,"context",r)).findLast(s=>s!==void 0)}var Ld=t=>N([...Re(t("fileName")),"GEMINI.md"]);function r0(t){let{
tree:e,cwd:n}=t,r=Id(t),s=Ld(r),o=r("memoryBoundaryMarkers"),i=Array.isArray(o)?Re(o):[".git"],a=t.nearestWith(i)??n,l=new Set,c=(m,h,w)=>{let y=t.withText(m);!y||l.has(y.path)||(l.add(y.path),Cd(t,t.
send(m,y,w),h,r("importFormat")==="flat"))},u=t.personal(".gemini");if(u!==void 0)for(let m of s)c(x(u,m),u,Ge);let f=m=>s.map(h=>({path:e.resolve(m,h),folder:m})),d=t.upFrom(n,a).flatMap(f);for(let{path:m,
folder:h}of d.sort((w,y)=>Ue(e.absolute(w.path),e.absolute(y.path))))c(m,a,{reason:"between the root and the start folder",scope:W(h)});let p=t.upFrom(n,a);for(let m of t.reads()){let h=e.contains(a,m.
folder)?t.upFrom(m.folder,a).reverse():[];for(let{path:w,folder:y}of h.flatMap(f))e.isFile(w)&&c(w,t.nearestWith(i,y)??a,{reason:`a file in ${fe(y)} was read`,scope:W(y)});p.push(...h)}for(let m of N(
p).map(h=>x(h,"AGENTS.md"))){if(!e.isFile(m))continue;let h=`not in context.fileName; add @AGENTS.md to ${x(_(m),"GEMINI.md")}`;t.skip({path:m,reason:h,cause:"hidden"})}}var kl={id:"gemini",name:"Gemi\
ni CLI",recorded:"0.72.0",owns:/(?:^|\/)(?:GEMINI\.md|\.gemini\/settings\.json)$/,extraNames(t){let e=[];return ut.run({...kl,load:n=>e=Ld(Id(n))},t,""),e},ownFiles:["GEMINI.md"],loadsOnRead:!0,load:r0,
imports:"in place",onConflict:"concatenates them in the order of their paths",bridge:{name:"GEMINI.md"},strays:[{pattern:/(^|\/)\.gemini\/GEMINI\.md$/,because:"looks for GEMINI.md in the folder above",
rename:"$1GEMINI.md"}],mentionedAs:/\bGemini\b|\bGEMINI\.md|\.gemini\//};var s0=["opencode.json","opencode.jsonc"],Kt=t=>/^https?:\/\//.test(t);function To(t){let e=t.personal(".config","XDG_CONFIG_HOME");if(e===void 0)return;let n=t.world.env.OPENCODE_CONFIG_DIR;return n?
t.tree.resolve(t.cwd,n):x(e,"opencode")}function $o(t,e=[]){let{tree:n}=t,r=s=>!n.isFolder(x(s,".git"))||n.has(x(s,".git/HEAD"));return t.upFrom(t.cwd).find(s=>t.nearestWith(r(s)?[".git",...e]:e,s)===
s)}var ys=t=>t==="1"||t?.toLowerCase()==="true";function Ro(t,e){let n=new Map;for(let r of e.flatMap(s=>s0.map(o=>x(s,o)))){let s=Vt(t,r,"JSONC");if(!s)continue;i0(t,s);let{instructions:o=[]}=s.value;
if(!Array.isArray(o)){dt(t,s.placeOf("instructions"),"instructions","it is not a list","put it in [ ]");continue}let i=W(_(r).replace(/(?:^|\/)\.opencode$/,""));o.forEach((a,l)=>{typeof a!="string"||n.
has(a)||n.set(a,{text:a,at:s.placeOf("instructions",l),config:r,scope:i})})}return[...n.values()]}var bs=t=>({reason:`"${t.text}" in ${t.config}`,scope:t.scope,via:"entry",broughtBy:t.at});function Co(t,e,n){
let{tree:r}=t,s=e.text.replace(/\{env:(\w+)\}/g,(c,u)=>t.world.env[u]??""),o=s.startsWith("~/");if((o||D(s))&&t.world.home===void 0)return t.skip({path:s,reason:"outside the repository; --home reads i\
t"}),[];let i=o?[t.world.home??""]:D(s)?[""]:n,a=o?s.slice(2):s,l=s.startsWith("!")?[]:i.flatMap(c=>Za(r,c,a));return l.length===0&&(t.skip({path:s,reason:`listed in ${e.config}, but it matches no fil\
e`}),o0(t,e,a,i)),l}function Io(t,e){let n=t.world.remote.get(e.text);typeof n=="object"?t.send(e.text,n,bs(e)):t.skip({path:e.text,reason:n??"a URL; --fetch reads it"}),typeof n=="string"&&_o(t,e,n,"\
correct the address, or remove the entry")}function _o(t,{text:e,at:n},r,s){let o=i=>`"${e}" in ${n.path} gives ${i} nothing: ${r}`;t.report({kind:"entry",at:n,fault:r,describe:o,help:s})}function o0(t,e,n,r){
let{tree:s}=t,o=(f,d)=>_o(t,e,f,d);if(D(e.config)||/\{(?:env|file):/.test(e.text))return;if(n.startsWith("!"))return o("an entry cannot exclude files","narrow the other entries instead");if(!$t(n))return o(
"the glob is past our limits","use fewer wildcards and brace alternatives");let i=r.map(f=>s.resolve(f,n));if(i.some(f=>s.isFolder(f)))return o("it is a folder",`write "${n.replace(/\/$/,"")}/*.md"`);
let a=_(e.config);if(M(a)===".opencode"&&Za(s,a,n).length>0){let f=ct(_(a),s.resolve(a,n));return o("entries start at the project, not at the config file",`write "${f}"`)}if(t.world.home===void 0&&i.some(
f=>s.isBeyondSight(f)))return;let l=zt(n)?[]:s.files.filter(f=>M(f)===M(n)),c=f=>f.endsWith(`/${n}`)&&s.isFile(`${f.slice(0,-n.length)}AGENTS.md`);if(l.some(c))return;let u=l.length===1?`did you mean \
"${l[0]}"?`:"correct the path, or remove the entry";o(zt(n)?"it matches no file":"there is no such file",u)}function i0(t,e){let{tree:n}=t,{references:r}=e.value;for(let[s,o]of Object.entries(we(r)?r:
{})){let i=typeof o=="string"?o:Y(o,"path");if(typeof i!="string"||i.startsWith("~")||i.includes("{"))continue;let a={text:i,at:e.placeOf("references",s)},l=n.resolve(_(e.path),i);typeof o=="string"&&
!/^[./]/.test(i)?n.has(l)&&_o(t,a,"a value that does not start with ., / or ~ is taken for a git repository (reported, not recorded)",`write "./${i}"`):!n.has(l)&&!n.isBeyondSight(l)&&!n.isIgnored(l,!0)&&
_o(t,a,`${l} does not exist`,"correct the path, which starts at the config file")}}var Md=["AGENTS.md","CLAUDE.md","CONTEXT.md"];function a0(t,e,n){let{tree:r,cwd:s}=t,o=To(t),i=o===void 0?[]:[o],a=ys(t.world.env.OPENCODE_DISABLE_PROJECT_CONFIG),l=a?[]:t.upFrom(s,$o(t)),c=e.includes(
"CLAUDE.md")?t.personal(".claude/CLAUDE.md"):void 0,f=[...i.map(b=>x(b,"AGENTS.md")),c??[]].flat().find(b=>r.isFile(b));f!==void 0&&n(f,Ge);let d=e.map(b=>l.map(E=>x(E,b)).filter(E=>r.isFile(E))),[p=[],
...m]=d.filter(b=>b.length>0);for(let b of p)n(b,{reason:"at or above the start folder",scope:W(_(b))});let h=p.find(b=>!r.source(b)?.blank)??p[0],w=h===void 0?void 0:r.source(h);h!==void 0&&w&&cr(t,h,
w,m.flat());let y=l.map(b=>x(b,".opencode")),g=Ro(t,[...i,...l.toReversed(),...y]);for(let b of g.filter(({text:E})=>!Kt(E)))if((D(b.text)||b.text.startsWith("~/"))&&zt(_(b.text)))t.skip({path:b.text,
reason:"outside the project, only the file name may be a glob"});else for(let E of Co(t,b,a?i:l))n(E,bs(b));for(let b of g.filter(({text:E})=>Kt(E)))Io(t,b)}function l0(t){let{tree:e,cwd:n}=t,r=ys(t.world.
env.OPENCODE_DISABLE_CLAUDE_CODE),s=Md.filter(a=>!r||a!=="CLAUDE.md"),o=new Set,i=(a,l)=>{let c=o.has(a)?void 0:t.withText(a);o.add(a),c&&t.send(a,c,l)};a0(t,s,i);for(let a of t.reads())for(let l of a.
folder===a.path?[]:t.upFrom(a.folder)){if(l===n||!e.absolute(l).startsWith(e.absolute(n)))break;let c=s.map(u=>x(l,u)).find(u=>e.isFile(u));c===void 0||c===a.path||i(c,{reason:`a file in ${fe(l)} was \
read`,scope:W(l)})}}var Nd={id:"opencode-v1",name:"OpenCode V1",recorded:"1.19.5",extraNames:()=>Md,loadsOnRead:!0,load:l0,onConflict:"only concatenates them",mentionedAs:/\bOpenCode\b|\bopencode\.json/i};function c0(t,e){let n=t.world.home===void 0?void 0:t.tree.source(x(e,".git/config")),r=/^[ \t]*worktree[ \t]*=(.+)$/m.exec(n?.text??"")?.[1];return r===void 0?e:t.tree.resolve(x(e,".git"),r.trim())}function u0(t,e){
let{tree:n,cwd:r}=t,{home:s,env:o}=t.world,i=To(t),a=ys(o.OPENCODE_DISABLE_PROJECT_CONFIG),l=!a&&n.contains(e,r),c=(m,h)=>{let w=t.withText(m);w&&!t.hasSent(w.path)&&t.send(m,w,h)};i!==void 0&&c(x(i,"\
AGENTS.md"),Ge);let u=s!==void 0&&n.contains(s,r)?s:e;for(let m of l?t.upFrom(r,u):[]){let h=m===r?"in the start folder":"above the start folder";c(x(m,"AGENTS.md"),{reason:h,scope:W(m)})}let f=i===void 0?
[]:[i],d=a?[]:t.upFrom(r).reverse(),p=[...f,...d,...d.map(m=>x(m,".opencode"))];for(let m of Ro(t,p))if(Kt(m.text))Io(t,m);else{let h=Co(t,m,l?t.upFrom(r,e):f);h.sort((w,y)=>Ue(n.absolute(w),n.absolute(
y)));for(let w of h)c(w,bs(m))}}function f0(t){let{tree:e,cwd:n}=t,r=c0(t,$o(t,[".hg"])??n);u0(t,r);let s=new Set;for(let o of t.reads())for(let i of e.contains(r,o.folder)?t.upFrom(o.folder,r):[]){let a=x(
i,"AGENTS.md"),l=t.withText(a);if(!(!l||s.has(l.path)||l.path===e.realPath(o.path))){if(e.contains(_(l.path),n)){t.skip({path:a,reason:"its real folder is the start folder or above it"});continue}s.add(
l.path),t.send(a,l,{reason:`a file in ${fe(i)} was read`,scope:W(i)})}}}var Dd={id:"opencode",name:"OpenCode",recorded:"2.2.5",owns:/(?:^|\/)opencode\.jsonc?$/,assumed:!0,loadsOnRead:!0,load:f0,onConflict:"\
only concatenates them",strays:[{pattern:/(^|\/)\.opencode\/AGENTS\.md$/,because:"looks for AGENTS.md in the folder above",rename:"$1AGENTS.md"}],mentionedAs:/\bOpenCode\b|\bopencode\.json/i};var Pd=["always_on","glob","model_decision","manual","agent"],d0=["AGENT.md","AGENTS.local.md","CLAUDE.md",".windsurf/global_rules.md"],[p0,m0]=[12e3,6e3],h0={hint:"the pattern was tried against both \
paths and bare file names",matcher(t){let e=ir(t);return n=>e(n)||e(M(n))}};function Fd(t,e){let n=Array.from(t.text.slice(0,e*2)).slice(0,e).join("");if(n.length===t.text.length)return{cutAt:null};let r=t.
lineRange(t.lineOf(n.length)).start;return{cutAt:t.byteOfLineAt(n.length)+Buffer.byteLength(n.slice(r)),limit:`this file may hold ${H(e)} characters`}}function g0(t,e,n,r,s){ft(t,r);let o=Ne(r),[i,a]=[
o.get("trigger"),o.get("globs")],l=i?.items[0]??(a?.items.length?"glob":"manual"),c={scope:W(s),...Fd(r,p0)},u=(f,d)=>{let p=m=>`${n} is never triggered in ${m}: ${f}`;t.report({kind:"front-matter",at:i?.
at??r.top,fault:"trigger",describe:p,help:d,severity:"warning"})};if(l==="always_on")t.send(n,r,{...c,reason:"its trigger is always_on"});else if(l==="glob"&&a?.items.length){let f=Ct(t,s,a.items,a.at,
ko(s,h0));e.add(n,r,{...c,scope:f})}else l==="glob"&&u("its trigger is glob, but it has no globs","add a globs key"),Pd.includes(l)||u(`"${l}" is no trigger`,`use one of ${Pd.slice(0,4).join(", ")}`),
t.hold(n,r,{...c,reason:"waits for a request",scope:{...c.scope,onRequest:!0}})}function y0(t){let{tree:e,cwd:n}=t,r=t.nearestWith([".git"])??n,s=new Rt(t),o=t.personal(".codeium/windsurf/memories/glo\
bal_rules.md"),i=o===void 0?void 0:t.withText(o);o&&i&&t.send(o,i,{...Ge,...Fd(i,m0)});let a=new Set,l=(c,u)=>{if(!a.has(c)){a.add(c);for(let f of[".devin/rules",".windsurf/rules"].flatMap(d=>bt(e,x(c,
d)))){let d=f.endsWith(".md")?t.withText(f):void 0;d&&!t.hasSent(d.path)&&g0(t,s,f,d,c)}for(let f of[...c===r?[x(r,".windsurfrules")]:[],...ms(e,c,"AGENTS.md")]){let d=t.withText(f);d&&!t.hasSent(d.path)&&
t.send(f,d,{reason:u,scope:W(c)})}for(let f of d0.map(d=>x(c,d))){let d=e.source(f);d&&t.hold(f,d,{reason:"read by Devin Local, not by Cascade",scope:W(c)})}}};for(let c of t.upFrom(n,r).reverse())l(c,
"at or above the start folder");for(let c of t.reads()){for(let u of t.belowStart(c.folder))l(u,`a file in ${fe(u)} was read`);s.sendMatching(c.path)}}var jd={id:"windsurf",name:"Windsurf",owns:/(?:^|\/)(?:\.windsurfrules$|\.(?:windsurf|devin)\/(?:rules(?:\/|$)|global_rules\.md$))/,
ownFiles:[".windsurfrules"],loadsOnRead:!0,load:y0,onConflict:"gives them no order",strays:[{pattern:/(^|\/)(\.(?:windsurf|devin)\/rules\/.+)\.(?:mdc|txt)$/,because:"reads only .md rules",rename:"$1$2\
.md"}],mentionedAs:/\bWindsurf\b|\bCascade\b|\.windsurf/};var _e=[Ed,gd,Dd,Nd,kl,Td,$d,bd,Od,jd];var b0=/(?:^|\/)\.|agent|claude|gemini|opencode|copilot|skill\.md$/i,Gd=/(?:^|\/)\.(?:agents?|aiassistant|amazonq|augment|claude|cline|clinerules|codex|continue|copilot|cursor|devin|gemini|junie|kilocode|kiro|opencode|qwen|roo|ruler|rulesync|trae|windsurf|github(?=\/(?:copilot-instructions\.md$|instructions\b|agents\/|prompts\/|skills\/)))(?:\/|$)/i,
w0=/(?:^|\/)(?:docs?|documentation|content|pages|site|website|wiki|guides?|manual|reference|blog|posts|book|prompts|commands)\//i,x0=/^(?:readme|changelog|contributing|license|security|code_of_conduct|agents?|claude|gemini)\b/i;
function Rn(t){let e=Gd.exec(t);return e?t.slice(0,e.index):_(t)}var Bd=t=>Gd.test(t);function ws(t,e){if(!e.includes("/")||/^(?:AGENTS|CLAUDE|GEMINI)\.md$/.test(M(e)))return!1;let n=r=>/\.mdx?$/.test(
r)&&!x0.test(r);return w0.test(e)||Bd(e)||t.list(_(e)).some(n)}function Wd(t,e,n){let{tree:r}=t,s=r.files.filter(y=>b0.test(y)),o=s.filter(y=>M(y)==="SKILL.md"),i=new Set(o.map(_));i.delete("");let a=y=>i.
size>0&&X(_(y)).some(g=>i.has(g)),l=s.filter(y=>!n(y)&&!a(y)),c=y=>/(?:^|\/)agents\.md$/i.test(y)&&!ws(r,y),u=l.filter(c),f=y=>y.assumed&&u.length>0||l.some(g=>y.owns?.test(g)),d=_e.filter(y=>e?e.includes(
y.id):f(y)),p=new Set(d.flatMap(y=>y.extraNames?.(t)??[])),m=p.size===0?[]:r.files.filter(y=>p.has(M(y))),h=y=>_e.some(g=>g.owns?.test(y)),w=[...u,...l.filter(h),...m.filter(y=>!n(y)&&!a(y))];return{tools:d,
considered:e?d:_e,startFolders:N(["",...w.map(Rn)]).sort(),agentsFiles:u.filter(y=>M(y)==="AGENTS.md"&&!Bd(y)),skills:o.filter(y=>!n(y)),candidates:l,skipped:s.filter(y=>n(y)&&(c(y)||h(y)))}}var Ud=Q(Cn(),1),un=t=>(0,Ud.createHash)("sha256").update(t).digest("hex").slice(0,32);var qd=(t,e)=>un(`${t.id}\0${e.normalize("NFC").replace(/\s+/g," ").trim()}`).slice(0,16),vl=(t,e)=>xt(t.at,e.at)||Ue(t.rule.id,e.rule.id)||Ue(t.message,e.message);function Sl(t){for(let e of j(t.sort(
vl),({identity:n})=>n).values())e.forEach((n,r)=>n.fingerprint=r===0?n.identity:`${n.identity}-${r+1}`);return t}var Al=({identity:t,at:e})=>({identity:t,path:e.path}),k0=200,zd=(t,{at:e})=>t.source(e.
path)?.line(e.line).slice(0,k0),Vd=(t,e)=>e.map(n=>({...Al(n),line:zd(t,n)}));function fr(t,e,n,r){let s=new Set(e),o=[...t],i=(a,l)=>{if(s.size===0)return;let c=j(s,u=>`${u.identity} ${JSON.stringify(
a(u))}`);o=o.filter(u=>{let f=l(u),d=f===!1?void 0:c.get(`${u.identity} ${JSON.stringify(f)}`)?.pop();return!(d&&s.delete(d))})};return i(({path:a,line:l})=>l!==void 0&&`${a}\0${l}`,a=>`${a.at.path}\0${zd(
n,a)}`),i(({path:a})=>a,({at:a})=>a.path),i(({path:a})=>n.realPath(a)!==a&&"renamed",({at:a})=>r?.realPath(a.path)!==a.path&&"renamed"),i(()=>"moved",({wholeFile:a})=>!a&&"moved"),{fresh:o,unmatched:[
...s]}}var v0="\0",El=(t,e,n,r)=>ut.run(t,e,n,r.flatMap(s=>s===n?[]:[x(s,v0)]));function Kd(t,e){let{tools:n,startFolders:r,candidates:s}=e;return n.flatMap(o=>{let i=new Set(s.filter(c=>/\.jsonc?$/.test(c)).
map(Rn)),a=!o.loadsOnRead||t.budgets[o.id]!==void 0,l=r.filter(c=>c!==""&&(a||i.has(c)));return[El(o,t,"",r),...l.map(c=>ut.run(o,t,c))]})}var Se=t=>t.recorded?t.name:`${t.name} (documented, not recorded)`;var dr=()=>({headings:[],passages:[],statements:[],codeBlocks:[],codeSpans:[],links:[],comments:[],mentions:[],unparsed:[]});function Lo(t,e){let n=[];for(let r=t.headings[e];r;r=t.headings[r.parent])
n.push(r);return n}function pr(t,e){let[n,r]=[0,t.length];for(;n<r;){let s=n+r>>1;(t[s]??"")<e?n=s+1:r=s}return n}var Xd=t=>`${t}0`,Xt=(t,e)=>e===""?t:t.slice(pr(t,`${e}/`),pr(t,Xd(e))),It=class t{files;#e;#t=new Map;constructor(e,n=[]){
this.files=e.sort(),n.length>0&&(this.#e=new t(n.map(r=>`${r}/`)))}hasFile(e){return this.files[pr(this.files,e)]===e}hasFolder(e){let n=x(e,"");return e===""||this.files[pr(this.files,n)]?.startsWith(
n)?!0:this.#e?.hasFolder(e)??!1}list(e){return T(this.#t,e,()=>{let n=x(e,""),r=new Set(this.#e?.list(e)),s=pr(this.files,n);for(let o=this.files[s];o?.startsWith(n);o=this.files[s]){let i=o.indexOf("\
/",n.length);r.add(o.slice(n.length,i===-1?void 0:i)),s=i===-1?s+1:pr(this.files,Xd(o.slice(0,i)))}return r.delete(""),[...r].sort()})}};var pt=t=>[t.folder,t.onRequest,...t.globs??[]].join("\0");function No(t,e){return t.onRequest?!1:t.globs?pt(t)===pt(e):K(t.folder,e.folder)}var Mo=class{#e;#t=new Map;#n=new Map;constructor(e){this.#e=
e}between(e,n){if(!K(e.folder,n.folder)&&!K(n.folder,e.folder))return!1;if(!e.pattern)return!n.pattern||this.between(n,e);if(!n.pattern)return K(n.folder,e.folder)||Xt(this.#r(e),n.folder).length>0;let[
r,s]=[pt(e),pt(n)];return T(this.#n,`${r}
${s}`,()=>{if(r===s)return!0;let o=new Set(this.#r(n));return this.#r(e).some(i=>o.has(i))})}#r(e){return T(this.#t,pt(e),()=>Xt(this.#e.files,e.folder).filter(n=>e.pattern?.matches(n)))}};function Yd(t,e,n,r){let{tree:s}=t,o=Kd(t,e),i=({path:g,via:b})=>b==="name"&&/^(?:agents|claude|gemini)\.md$/i.test(M(g))&&ws(s,g),a=o.flatMap(g=>g.files.map(b=>({context:g,delivery:b}))),l=j(a.filter(
({delivery:g})=>g.personal||!i(g)),({delivery:g})=>g.source.path),c=new Map,u=new Map;for(let[g,b]of[...l].sort(([E],[O])=>Ue(E,O))){if(b.every(({delivery:v})=>r(v.path)))continue;let E=S0(b),O=A0(b,E[0]??
{folder:""},n);u.set(g,O),c.set(O,E)}let f=[...u.values()],d=new Mo(s),p=(g,b)=>!Jd(g,b)&&!Jd(b,g)&&(c.get(g)??[]).some(E=>(c.get(b)??[]).some(O=>d.between(E,O))),m=j(f.flatMap(g=>(c.get(g)??[]).map(({
folder:b})=>({folder:b,file:g}))),({folder:g})=>g),h=new Map,w=(g,b)=>T(h,g,()=>j(g.files,({source:E})=>E.path)).get(b)??[],y=new Map;return{tree:s,world:t,inventory:e,contexts:o,files:f,overlaps:p,fileAt:g=>u.
get(g)??u.get(s.realPath(g)??g),isReceived:g=>l.has(s.realPath(g)??g),problems:g=>E0(o,g),analyse:(g,b)=>Zd(g)?n.analyse(g.source,b):b.run(g.document,""),above:g=>T(y,g,()=>{let b=N((c.get(g)??[]).flatMap(
({folder:O})=>X(O)));return N(b.flatMap(O=>m.get(O)??[]).map(O=>O.file)).filter(O=>O!==g&&p(O,g))}),covers(g,b){let E=l.get(b.path)??[],O=new Set(E.flatMap(({context:R})=>R.cwd===""?[R.tool]:[])),v=E.
filter(({context:R})=>R.cwd===""||!O.has(R.tool)),$=(R,C)=>R.cutAt===null&&(R.when==="start"||R.when===C.when||R.when==="read"&&C.when==="later")&&No(R.scope,C.scope);return g===b||v.every(({context:R,
delivery:C})=>w(R,g.path).some(A=>$(A,C)))},precedence:(g,b)=>e.tools.filter(({id:E})=>g!==b&&g.tools.includes(E)&&b.tools.includes(E)).map(E=>`${Se(E)} ${E.onConflict}`)}}var Zd=t=>t.via==="name"||ke(
t.path),Jd=(t,e)=>t.path.endsWith(".override.md")&&(e.path===t.path.replace(/\.override\.md$/,".md")||_(e.path)===_(t.path)&&!e.tools.some(n=>t.tools.includes(n)));function S0(t){let e=t.filter(({delivery:o})=>o.
via==="name"),n=(e.length>0?e:t).map(({delivery:o})=>o.scope),r=[...new Map(n.map(o=>[pt(o),o])).values()],s=r.filter(o=>o.globs);return(s.length>0&&e.length>0?s:r).sort((o,i)=>o.folder.length-i.folder.
length)}function A0(t,e,n){let{source:r}=t[0].delivery,s=t.map(({delivery:a})=>a.via),o=s.includes("name")?"name":s.includes("entry")?"entry":"import",i=Zd({via:o,path:r.path})?void 0:dr();return{path:r.
path,source:r,via:o,scope:e,tools:N(t.map(({context:a})=>a.tool.id)),get document(){return i??n.of(r)}}}function E0(t,e){let n=t.flatMap(({tool:s,problems:o})=>o.flatMap(i=>i.kind===e?[{tool:s,problem:i}]:
[]));return[...j(n,({problem:{at:s,fault:o}})=>[s.path,s.line,s.column,o].join("\0")).values()].map(s=>({problem:s[0].problem,tools:N(s.map(({tool:o})=>o))}))}var Do="agentsmd-check-",Qd=["disable-next-line","disable-file","disable","enable"],O0=2e3,Po=class{#e;#t=new Map;constructor(e){this.#e=e}silences(e,{at:n,wholeFile:r}){let s=i=>i.from<=n.line&&n.line<=
Math.min(i.to,i.enabled.get(e)??1/0)||r===!0&&i.verb==="disable-next-line"&&i.at.line===n.line,o=this.#n(n.path).filter(i=>(i.rule??e)===e&&s(i));for(let i of o)i.used=!0;return o.length>0}leftovers(e,n){
for(let{path:r}of this.#e.files)this.#n(r);return[...this.#t.values()].flat().flatMap(({at:r,verb:s,rule:o,used:i})=>Qd.includes(s)?o!==void 0&&!e.includes(o)?[{at:r,rule:o,fault:"unknown rule",meant:En(
o,e)}]:i||s==="enable"||!n(o,r.path)?[]:[{at:r,rule:o,fault:"unused"}]:[{at:r,rule:o,fault:"malformed",meant:`${Do}${En(s,Qd)}`}])}#n(e){return T(this.#t,e,()=>{let n=this.#e.tree.source(e);return n?.
path===e&&n.text.includes(Do)?_0(n,this.#e.world.documentOf(n)):[]})}};function _0(t,e){let n=[],r=e.comments.filter(({text:s})=>s.trimStart().startsWith(Do));for(let s of r){let[o="",...i]=s.text.replace(
/\s--(?:\s[^]*)?$/,"").trim().split(/[\s,，]+/),a=o.slice(Do.length),l=t.place(s);for(let c of i.length>0?i:[void 0]){if(n.length>=O0)return n;for(let d of a==="enable"?n:[])d.verb!=="disable"||d.to!==
1/0||(c===void 0||d.rule===c?d.to=l.line:d.enabled.has(c)||d.enabled.set(c,l.line));let[u,f]=T0(a,t,e,s);n.push({at:l,verb:a,rule:c,from:u,to:f,enabled:new Map,used:!1})}}return n}function T0(t,e,n,r){
if(t==="disable-file")return[1,1/0];if(t==="disable")return[e.lineOf(r.start),1/0];if(t!=="disable-next-line")return[0,0];let s=e.lineOf(r.end)+1,o=c=>/^[\s>]*(?:<!--\s*agentsmd-check-.*-->\s*)?$/.test(
c);for(let c=8;c>0&&s<e.lineCount&&o(e.line(s));c--)s++;let{start:i,end:a}=e.lineRange(s),l=n.passages.find(c=>c.kind==="item"&&c.start>=i&&c.start<=a);return[s,l?e.lineOf(l.end):s]}function fn(t,e){let n=e.policy.config.budgets??{},r={...e.machine,tree:t,budgets:n,documentOf:s=>e.documents.of(s)};return{world:r,inventory:Wd(r,e.tools,e.policy.skips)}}function xs(t,e){let{world:n,
inventory:r}=fn(t,e);return Yd(n,r,e.documents,e.policy.skips)}function kt(t,e,n=[]){let{policy:r,onProgress:s}=e,o=xs(t,e),i=e.rules.filter($=>r.runs($)),a=($,R=[])=>[...R].flatMap(C=>$0($,C,o,r)??[]);
if(i.length>e.rules.length/2){let $=o.files.flatMap(({via:R,source:C})=>R==="name"?[C]:[]);e.documents.prepare($,(R,C)=>s?.({step:"files",done:R,total:C}))}let l=i.flatMap(($,R)=>(s?.({step:"rules",done:R,
total:i.length}),a($,$.check?.(o,r.optionsOf($))))),c=new Po(o),u=$=>$.filter(R=>!c.silences(R.rule.id,R)),f=R0(l),d=u(f),p=($,R)=>$===void 0?i.length===e.rules.length:i.some(C=>C.id===$&&!C.review&&r.
levelAt(C,R)!=="off"),m=$=>i.flatMap(R=>a(R,R.review?.({suppressions:[],baseline:[],...$}))),h=e.tools===(r.config.tools??void 0),w=e.rules.map(({id:$})=>$),y=u(m({suppressions:c.leftovers(w,($,R)=>h&&
p($,R))})),g=Sl([...d,...y]),{fresh:b,unmatched:E}=fr(g,n,t),O=E.filter(({rule:$})=>h&&i.some(({id:R})=>R===$)),v=new Set(b);return{repository:o,occurrences:[...b,...Sl(m({baseline:O}))].sort(vl),stale:O,
accepted:g.filter($=>!v.has($)),suppressed:f.length-d.length}}function $0(t,e,n,r){let{path:s}=e.at,o=r.levelAt(t,s,e.severity),i=n.fileAt(s);if(o==="off"||!i&&r.skips(s))return;let a=e.key??(i?.source??
n.tree.source(s))?.textAt(e.at)??"",l=qd(t,a);return{...e,rule:t,severity:o,tools:e.tools??i?.tools??[],identity:l,fingerprint:l}}function R0(t){let e=new Map;for(let[n,r]of j(t,({rule:s})=>s.id))e.set(
n,new Set(N(r.flatMap(s=>s.causes??[]))));return t.filter(({rule:n,causes:r=[]})=>!n.yieldsTo?.some(s=>r.some(o=>e.get(s)?.has(o))))}var C0=t=>t.cutAt??t.source.bytes,vt=({source:t,cutAt:e})=>e===null?t.text.length:t.offsetAtByte(e),ks=t=>t.files.filter(e=>e.when==="start"&&!(e.personal&&t.budget!==null));function dn(t,e){let n=e.budget===
null?[]:e.skipped.filter(({cause:s})=>s==="budget"),r=s=>e.budget===null?C0(s):s.source.bytes;return qt(ks(e),r)+qt(n,({path:s})=>t.tree.source(s)?.bytes??0)}function Ol({world:t,file:e}){let{source:n,via:r}=e,s=r==="name"||ke(n.path)?t.documentOf(n).headings:[],o=vt(e),i=new Map;return new Map(s.map(({text:a},l)=>{i.set(a,(i.get(a)??0)+1);let c=(s[l+1]?.start??
n.text.length)>o;return[`${i.get(a)} ${a}`,{heading:a,isCut:c}]}))}var vs=(t,{source:e,when:n},r=null)=>({kind:t,path:e.path,section:r,onDemand:n!=="start"});function I0(t,e){let{file:n}=e;if(t?.file.
source.text===n.source.text&&t.file.cutAt===n.cutAt)return[];let r=t?[]:[vs("added",n)];if(!t&&n.cutAt===null)return r;n.cutAt!==null&&(t?.file.cutAt??null)===null&&r.push(vs("cut",n));let[s,o]=[t&&Ol(
t),Ol(e)];for(let[i,{heading:a,isCut:l}]of o)l!==s?.get(i)?.isCut&&(t||l)&&r.push(vs(l?"cut":"added",n,a));for(let[i,{heading:a,isCut:l}]of s??[])!l&&!o.has(i)&&r.push(vs("removed",n,a));return r}var ep=(t,{
files:e})=>new Map(e.map(n=>[`${n.when==="start"} ${n.source.path}`,{world:t,file:n}])),tp=({tree:t},{skipped:e})=>new Set(e.flatMap(({path:n,cause:r})=>r==="budget"?[t.realPath(n)??n]:[]));function L0([
t,e],n,r){let[s,o]=[ep(t.world,n),ep(e.world,r)],[i,a]=[tp(t.world,n),tp(e.world,r)],l=[...o].flatMap(([f,d])=>I0(s.get(f),d)),c=l.some(({kind:f})=>f==="removed")?[...o].filter(([f])=>!s.has(f)):[],u=new Set(
c.flatMap(([,f])=>[...Ol(f).values()].flatMap(({heading:d,isCut:p})=>p?[]:[d])));return[...l.filter(({kind:f,section:d})=>f!=="removed"||!u.has(d??"")),...[...a].flatMap(f=>i.has(f)?[]:[{kind:"dropped",
path:f,section:null,onDemand:!1}]),...[...s].flatMap(([f,{file:d}])=>o.has(f)||a.has(d.source.path)?[]:[vs("removed",d)])]}function np(t,e){let[n,r]=t,s=N(t.flatMap(({inventory:o})=>o.startFolders)).filter(
e).sort();return _e.filter(o=>t.some(({inventory:i})=>i.tools.includes(o))).flatMap(o=>s.flatMap(i=>{let[a,l]=[ut.run(o,n.world,i),ut.run(o,r.world,i)],c={before:dn(n.world,a),after:dn(r.world,l)},u=L0(
t,a,l),f=l.budget??r.world.budgets[o.id]??null;return u.length===0&&c.before===c.after?[]:[{tool:o.id,name:o.name,cwd:i||".",...c,budget:f,changes:u}]}))}var M0=[["a GitHub token",/\b(gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{60,255})/dg],["a GitLab token",/\b(glpat-[\w-]{20,255})/dg],["an AWS access key",/\b((?:AKIA|ASIA)[A-Z0-9]{16})\b/dg],["an Ant\
hropic API key",/\b(sk-ant-[\w-]{32,255})/dg],["an API key",/\b(sk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{32,255}|[A-Za-z0-9]{32,255}))/dg],["a Stripe key",/\b([sr]k_live_[A-Za-z0-9]{20,255})/dg],["a S\
lack token",/\b(xox[abeprs]-\d{1,20}-[\w-]{16,255})/dg],["a Slack webhook",/hooks\.slack\.com\/services\/(T\w{6,16}\/B\w{6,16}\/\w{20,64})/dg],["a Google API key",/\b(AIza[\w-]{35})/dg],["an npm token",
/\b(npm_[A-Za-z0-9]{36})\b/dg],["a PyPI token",/\b(pypi-AgE[\w-]{50,400})/dg],["a Hugging Face token",/\b(hf_[A-Za-z0-9]{34,40})\b/dg],["a SendGrid key",/\b(SG\.[\w-]{22}\.[\w-]{43})/dg]],N0=/-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n){1,16}([A-Za-z0-9+/]{40}[\w+/=\s\\]{20,20000})/dg,
D0=/:\/\/[^\s:/@]{0,64}:([^\s/@]{6,128})@([\w.-]{1,255})/dg,P0=/(?:api[_-]?key|secret(?:[_-]?(?:access[_-]?)?key)?|token|passw(?:or)?d|密码|密碼|密钥|密鑰)["'`*]{0,3} {0,4}[:=：][ *]{0,4}["'`]?([\w+/=!@#%^&-]{16,255})(?![\w(]|\.\w)/dgi,
F0=/\bBearer ([\w+/=.-]{24,2000})/dg,j0=/gh[pousr]_|github_pat_|glpat-|A[KS]IA|sk-|k_live_|xox|hooks\.slack|AIza|npm_|pypi-|hf_|SG\.|PRIVATE KEY|:\/\/|key|secret|token|passw|密|Bearer/i,sp=/example|sample|your|placeholder|change.?(?:me|this)|dummy|fake|redacted|test|passw|secret|xxxx|\*\*\*|\.\.\.|[<>{}$…]|12345|abcde|(.)\1{5}/i,
G0=/^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|[^.]+)$|(?:^|\.)example\.\w+$|\.(?:test|invalid|example)$/;function Tl(t){if(!j0.test(t))return[];let e=[],n=(s,o,i)=>{for(let a of t.matchAll(o)){let[l,c]=a.
indices?.[1]??[0,0],u=t.slice(l,c).trimEnd();i(u,a)&&e.push({kind:s,start:l,end:l+u.length})}};for(let[s,o]of M0)n(s,o,i=>!sp.test(i)&&_l(i)>3);n("a private key",N0,s=>_l(s)>4),n("a password in a URL",
D0,(s,o)=>!G0.test(o[2]??"")&&op(s)),n("a credential",P0,rp),n("a bearer token",F0,rp);let r=0;return e.sort((s,o)=>s.start-o.start).filter(s=>{let o=s.start>=r;return o&&(r=s.end),o})}function ge(t,e=Tl(
t)){let n="";for(let{start:r,end:s}of e)n+=t.slice(n.length,r)+t.slice(r,s).replace(/./g,"\u2022");return n+t.slice(n.length)}var op=t=>!sp.test(t)&&/\d/.test(t)&&/[a-z]/i.test(t)&&_l(t)>=3,rp=t=>op(t)&&
(t.match(/[a-z]\d|\d[a-z]/gi)?.length??0)>=Math.min(4,t.length/6);function _l(t){let e=new Map;for(let r of t)e.set(r,(e.get(r)??0)+1);let n=0;for(let r of e.values())n-=r/t.length*Math.log2(r/t.length);
return n}var qe=".agentsmd-check-baseline.json",ip=1,ap=({identity:t,at:e,rule:n,message:r})=>({identity:t,path:e.path,rule:n.id,message:ge(r)});function lp(t){let e=t.map(({path:r,rule:s,message:o,identity:i})=>`\
    ${JSON.stringify({path:r,rule:s,message:o,fingerprint:i})}`),n=e.length===0?"[]":`[
${e.sort(Ue).join(`,
`)}
  ]`;return`{
  "version": ${ip},
  "findings": ${n}
}
`}function Jt(t){let e=t.source(qe),n=a=>{throw new B(`${qe}: ${a}`)},r=e&&t.failures.get(e.path);if(r)return n(`cannot be read (${r})`);if(!e||e.blank)return[];let s="mend it, or write it anew with -\
-write-baseline",o;try{o=JSON.parse(e.partial?Buffer.from(t.store.read(e.path,e.bytes)).toString():e.text)}catch{return n(`${/^<{7} /m.test(e.text)?"holds a merge conflict":"not valid JSON"}; ${s}`)}if(!we(
o)||typeof o.version!="number")return n(`no "version"; ${s}`);if(o.version>ip)return n(`format ${o.version} comes from a newer release; upgrade agentsmd-check`);if(!Array.isArray(o.findings))return n(
`no "findings" list; ${s}`);let i=[...e.text.matchAll(/"fingerprint"\s*:/g)].map(({index:a})=>a);return o.findings.map((a,l)=>{let{path:c,rule:u,fingerprint:f,message:d}=we(a)?a:{};if(typeof c!="strin\
g"||typeof u!="string"||typeof f!="string")return n(`entry ${l+1} needs a path, a rule and a fingerprint; ${s}`);let p=e.place(e.lineRange(e.lineOf(i[l]??0)));return{path:c,rule:u,identity:f,message:typeof d==
"string"?d:"",at:p}})}var Lt=["codex","claude","opencode","opencode-v1","gemini","copilot","cursor","cline","continue","windsurf"];var ze=["error","warning","note"],F=t=>t;var $l={before:50,total:140};function B0(t,e){let n=t.fileAt(e.path)?.source??t.tree.source(e.path);if(n?.path!==e.path)return;let r=n.line(e.line),[s,o]=[e.column-1,e.endLine>e.line?r.length:e.endColumn-
1],i=f=>f+Number(/[\udc00-\udfff]/.test(r[f]??"")),a=r.length>$l.total?i(Math.max(0,s-$l.before)):0,l=i(Math.min(r.length,a+$l.total)),c=a-+(a>0);return{text:`${a>0?"\u2026":""}${r.slice(a,l)}${l<r.length?
"\u2026":""}`,start:s-c,end:Math.min(o,l)-c}}function mr(t,e){let n=({at:s,label:o},i=!1)=>{let{path:a,line:l,column:c,endLine:u,endColumn:f}=s,d=i&&l===1&&c===1?void 0:B0(e,s);return{label:ge(o),path:a,
line:l,column:c,endLine:u,endColumn:f,excerpt:d}};return[...j(t,s=>s.group===void 0?s:`${s.rule.id}\0${s.group}`).values()].map(s=>{let o=m=>ze.indexOf(m.severity)*2+ +!m.leads;s.sort((m,h)=>o(m)-o(h));
let[i]=s,a=s.length>1,l={...i,...a?i.rule.collapse?.(s):{}},u=[...a?s.map(m=>({at:m.at,label:m.summary??m.label??m.message})):[],...s.flatMap(m=>m.related??[])],f=j(u,({at:m})=>[m.path,m.line,m.column,
m.endLine,m.endColumn].join("\0")),d=s.flatMap(m=>m.manual?[`needs a person: ${m.manual}`]:[]),p=s.flatMap(m=>m.fix&&!m.manual?[m.fix]:[]);return{rule:i.rule.id,severity:i.severity,message:ge(l.message),
help:ge(l.help),notes:[...l.notes??[],...new Set(d)].map(m=>ge(m)),tools:Lt.filter(m=>s.some(({tools:h})=>h.includes(m))),...n({at:i.at,label:i.label??""},i.wholeFile&&!i.label),fingerprint:i.fingerprint,
related:[...f.values()].map(([m])=>n(m,i.wholeFile)),fixable:p.length===0?null:p.some(({safe:m})=>m)?"safe":"unsafe"}})}var cp=[...ze,"never"],Fo=({findings:t},e)=>e!=="never"&&t.some(({severity:n})=>ze.indexOf(n)<=ze.indexOf(e));function up(t,e,n,r=n){let{repository:s}=t,{inventory:o,tree:i}=s,a=mr(r,s),l=new Set(r),c=f=>a.
filter(d=>d.severity===f).length,u=i.store.nestedRepositories().filter(f=>!e.policy.bringsBack(f));return{version:1,findings:a,allFindings:r===n?a:mr(n,s),summary:{errors:c("error"),warnings:c("warnin\
g"),notes:c("note"),files:s.files.length+o.skills.length,tools:o.tools.map(({id:f})=>f),skipped:o.skipped.filter(f=>!/\.(?:jsonc?|toml)$/.test(M(f))).length+u.length,suppressed:t.suppressed,baselined:t.
accepted.length,older:mr(n.filter(f=>!l.has(f)),s).length},rules:e.rules.filter(f=>e.policy.runs(f)).map(({id:f,severity:d,summary:p,why:m})=>({id:f,severity:d,summary:p,why:m}))}}var Ab=Q(Yt(),1),Eb=Q(Rl(),1),Ob=Q(pn(),1);var Zt=(t,e="and")=>q(t.map(Se),1/0,e),Ve=(t,e)=>t.problems(e).map(({problem:n,tools:r})=>{let{at:s,fault:o,help:i,severity:a,related:l,fix:c,target:u}=n;return{at:s,fault:o,help:i,severity:a,related:l,
fix:c,message:n.describe(Zt(r)),tools:r.map(({id:f})=>f),key:`${o} ${t.tree.source(s.path)?.textAt(s)??""}`,causes:r.flatMap(({id:f})=>[`${e}:${f}`,...u===void 0?[]:[`lost:${f}:${u}`]])}}),Ke=([t,...e])=>({
message:`${t.message} (and ${H(e.length)} more like it)`});function*W0({tree:t,inventory:e}){let n=new Set(e.agentsFiles),r=i=>e.tools.filter(a=>a.owns?.test(i)||a.assumed&&n.has(i)),s=i=>n.has(i)||_e.some(a=>a.owns?.test(i)),o=e.candidates.filter(i=>s(i)&&t.
has(i)&&t.realPath(i)===void 0);for(let[i,a]of j(o,l=>t.endOfLinks(l))){if(t.isBeyondSight(i)||t.isIgnored(i,!0))continue;let l=t.has(i)?"it leads in a circle":`${i} does not exist`;for(let c of a.filter(
u=>r(u).length>0))yield{at:t.topOf(c),message:`The link ${c} leads nowhere: ${l}`,help:"point it at the file that holds the text, or delete it",tools:r(c).map(({id:u})=>u),key:`link ${t.linkTarget(c)}`,
wholeFile:!0,group:t.has(i)?`circle ${_(i)}`:`link ${i}`}}}var mp=`- Sign each tag.
`,hp=F({id:"broken-import",severity:"error",summary:"An import that was plainly meant fails.",why:"Claude Code, Gemini CLI and Copilot CLI expand `@path`, each by its own grammar, and go on in silence\
 when that fails. The rule reports a missing target, a path that is not relative to the importing file, punctuation or Chinese text that touches the import, a chain that is too deep, an extension that\
 the tool does not load, and a dangling symlink. A cycle is a warning.\n\n`@types/node`, a handle and an address are not imports. Nor is a source file that a sentence only points at.",fixes:"Corrects \
the relative path, or adds the missing space.",limits:["A target that is ignored, in a submodule or outside the repository may exist on another machine, so it is not reported."],yieldsTo:["missing-bri\
dge"],examples:[{title:"A bracket touches the import",files:{"CLAUDE.md":`Tag first (@docs/release.md).
`,"docs/release.md":mp},findings:['CLAUDE.md:1:12 @docs/release.md in CLAUDE.md is not imported by Claude Code: "(" touches the @']},{title:"An import and a package name",files:{"CLAUDE.md":`@docs/rel\
ease.md

Install @types/node first.
`,"docs/release.md":mp},findings:[]}],*check(t){for(let e of Ve(t,"import"))yield{...e,group:`${e.fault} ${e.at.path}`,summary:e.help};yield*W0(t)},collapse:Ke});function Cl(t,e){let n=o=>e.headings.filter(i=>i.parent===o),r=n(-1),s=r.length===1?n(0):[];return(s.length>0?s:r).map(o=>({heading:o,path:t.path,line:t.lineOf(o.start),bytes:t.byteOfLineAt(o.sectionEnd)-
t.byteOfLineAt(o.start)}))}var H0=.9,Il=6,jo=({tool:t,cwd:e})=>`${Se(t)} started ${e===""?"at":"in"} ${fe(e)}`,yp=(t,e)=>t.place({start:e,end:Math.max(e,t.lineRange(t.lineOf(e)).end)});function Ll(t,e){let n=t.map(({path:o,source:i})=>`${o}\
 ${H(i.bytes)}`),r=n.length>Il?[...n.slice(0,Il),`${n.length-Il} more`]:n,s=t.reduce((o,{source:i})=>o+i.bytes,0);return`${r.join(" + ")}${t.length>1?` = ${H(s)}`:""} of ${H(e)} bytes`}function Go({world:t},e,n){
let r=[...new Set(e.map(({source:l})=>l))].flatMap(l=>Cl(l,t.documentOf(l))),s=r.sort((l,c)=>c.bytes-l.bytes).slice(0,3),[o,...i]=s.map(({heading:l,path:c,line:u,bytes:f})=>`${Oe(l.text,40)} (${c}:${u}\
, ${P(f,"byte")})`),a=o&&r.length>1?`move ${o} to a linked page`:"move reference material to a linked page";return{help:n?`${a}, or raise ${n}`:a,notes:i.length>0?[`also heavy: ${q(i)}`]:[]}}function U0({
world:t},e,n){let r=t.documentOf(e),s=Cl(e,r).map(({heading:l})=>l),o=l=>l.filter(({start:c})=>c>=n).map(({text:c})=>Oe(c,40)),i=o(s).length>0?o(s):o(r.headings);if(i.length>0)return`cut here; ${q(i,3)}\
 ${i.length===1?"is":"are"} lost`;let a=r.headings.findLast(({start:l})=>l<n);return a?`cut here; the rest of ${Oe(a.text,40)} is lost`:"cut here"}var q0=t=>t.cutAt!==null&&(t.source.partial||/\S/.test(
t.source.text.slice(vt(t))));function z0(t,e,n){let{source:r,limit:s}=n,o=vt(n),i=s===void 0?ks(e):[n],{help:a,notes:l}=Go(t,i,s===void 0?e.tool.budgetSetting:void 0),c=P(r.bytes-(n.cutAt??0),"byte");
return{at:yp(r,o),message:`${s===void 0?jo(e):Se(e.tool)} loses the last ${c} of ${n.path}`,label:U0(t,r,o),notes:[s??Ll(i,e.budget??0),...l],help:a,related:i.filter(u=>u.source!==r).map(u=>({at:u.source.
top,label:`takes ${P(u.source.bytes,"byte")} first`})),group:`${e.tool.id} ${r.path}`,leads:!0}}function V0(t,e,n,r){let s=e.budget===null?[]:ks(e);return{at:n.top,message:`${jo(e)} loses all of ${n.path}\
: ${r}`,...Go(t,s,e.tool.budgetSetting),summary:`not loaded at all, started in ${fe(e.cwd)}`,group:`${e.tool.id} ${s.at(-1)?.source.path??n.path}`}}function gp(t,e){let n=0;for(let[r,s]of t.entries()){
let{source:o}=s;if(n+o.bytes>e)return{file:s,at:yp(o,o.offsetAtByte(e-n)),upTo:t.slice(0,r+1)};n+=o.bytes}}var bp=F({id:"byte-budget",severity:"error",summary:"A tool cuts or drops text, or a budget i\
n the config is passed.",why:"Codex gives all files from the root to the start folder 32,768 bytes together. It cuts the file that crosses the line, drops those after it, and tells the model nothing. \
The nearest, most specific file loses first. The limit is in bytes, so Chinese text reaches it at about 11,000 characters.\n\nClaude Code cuts very large files that arrive on a read and skips those over\
 4 MiB, and Windsurf allows a rule 12,000 characters. `budgets` in the config sets a limit on what any tool loads at the start. From 90% of a budget the finding is a note.",limits:["Without `--home` t\
he project counts as trusted, so its `.codex/config.toml` applies, and the user's own limit is not seen."],examples:[{title:"The root file leaves too little for the nested one",files:{"AGENTS.md":{text:`\
# Zones

`,repeat:`| 10 | 450 |
`,times:2e3},"billing/AGENTS.md":{text:`# Rates

`,repeat:`| EUR | 1.08 |
`,times:600}},findings:["billing/AGENTS.md:453:1 Codex started in billing/ loses the last 2,250 bytes of billing/AGENTS.md"]},{title:"Sibling folders do not share a budget",files:{"a/AGENTS.md":{text:"",
repeat:`| 10 | 450 |
`,times:2e3},"b/AGENTS.md":{text:"",repeat:`| EUR | 1.08 |
`,times:1500}},findings:[]}],check(t){let{tree:e,world:n,contexts:r}=t,[s,o]=[new Map,new Map],i=new Set;for(let a of r){let{id:l}=a.tool,c=ks(a),u=(h,w,y)=>{if(h===s)for(let b of c)i.add(`${l} ${b.source.
path}`);let g=`${l} ${h===s?"over":"near"}`;h.has(`${l} ${w.path}`)||h.set(`${l} ${w.path}`,{...y(),tools:[l],key:g,wholeFile:!0})};for(let h of a.files.filter(q0))u(s,h.source,()=>z0(t,a,h));for(let{
path:h,cause:w,reason:y}of a.skipped){let g=w==="budget"?e.source(h):void 0;g&&u(s,g,()=>V0(t,a,g,y))}let f=n.budgets[l],d=f===void 0||f===a.budget?void 0:gp(c,f);f!==void 0&&d&&u(s,d.file.source,()=>{
let{help:h,notes:w}=Go(t,c,`budgets.${l} in the config`),y=`${jo(a)} loads ${P(dn(n,a),"byte")}, over the budget of ${H(f)}`;return{at:d.at,message:y,label:"the budget ends here",notes:[Ll(c,f),...w],
help:h}});let p=Math.min(a.budget??1/0,f??1/0),m=gp(c,Math.ceil(p*H0)-1);m&&u(o,m.file.source,()=>{let{help:h,notes:w}=Go(t,m.upTo,void 0),y=Math.min(100,Math.floor(100*dn(n,a)/p)),g=`${jo(a)} has use\
d ${y}% of its budget`;return{at:m.file.source.top,severity:"note",message:g,notes:[Ll(c,p),...w],help:h}})}return[...s.values(),...[...o].flatMap(([a,l])=>i.has(a)?[]:[l])]},collapse([t,...e]){return{
message:`${t.message}, and ${P(e.length,"more file")} further down ${e.length===1?"gets":"get"} no room`}}});var wp=F({id:"context-size",severity:"note",summary:"A file is past the size that its tool's makers advise.",why:"Claude Code's documentation advises under 200 lines a file, and users report a start-u\
p warning at 40,000 characters. Cursor's advises under 500 lines a rule. Nothing is cut at these sizes, and we have no evidence that shorter files are obeyed better; the text does take up context in e\
very request.",examples:[{title:"A long CLAUDE.md",files:{"CLAUDE.md":{text:"",repeat:`| 10 | 450 |
`,times:250}},findings:["CLAUDE.md:1:1 CLAUDE.md has 250 lines; the advice for Claude Code is at most 200"]}],*check({contexts:t,fileAt:e}){let n=new Set;for(let{tool:r,files:s}of t){let{advice:o}=r;if(o)
for(let{source:i,via:a}of s){let{path:l,lineCount:c,text:u}=i;if(n.has(l)||!e(l)||a!=="name"&&!ke(l))continue;let{lines:f,characters:d=1/0}=o;if(u.length<=d&&c<=f)continue;n.add(l);let[p,m]=u.length>d?
[P(u.length,"character"),d]:[P(c,"line"),f];yield{at:i.top,message:`${l} has ${p}; the advice for ${Se(r)} is at most ${H(m)}`,help:"move what only some tasks need into nested files, scoped rules or l\
inked pages",tools:[r.id],key:r.id,wholeFile:!0,group:r.id,summary:p}}}},collapse:([t,...e])=>({message:`${t.message} (and ${P(e.length,"more long file")})`})});var[xp,kp]=["\x7F","`"],hr="\x80";function gr(t){let e=Object.keys(t);return{pack(n){return e.map(r=>K0(n[r])).join(xp)},unpack(n){let r=n.split(xp),s={...t};return e.forEach((o,i)=>{r[i]&&(s[o]=X0(r[i],
t[o]))}),s}}}function K0(t){return typeof t=="object"?t.length===0?"":t.join(kp):typeof t=="boolean"?t?"1":"":String(t)}function X0(t,e){return typeof e=="object"?t.split(kp):typeof e=="string"?t:typeof e==
"number"?Number(t):!0}var J0=48,Y0=8,Wo=2e3,Bo=class{#e=[];#t=new Map;#n;#r=e=>this.#t.get(e)?.length??0;constructor(e){this.#n=e}add(e){let n=this.#e.push(e)-1;for(let r of this.#n.keys(e)){let s=this.#t.get(r);s?s.push(n):
this.#t.set(r,[n])}}partnersOf(e){let n,r=J0;for(let s of this.#n.probes(e,this.#r)){let o=this.#t.get(s);for(let i=0;o&&i<o.length&&r>0;i++,r--){let a=o[i]??0;this.#n.fits(this.#e[a]??"",e)&&!n?.includes(
a)&&(n??=[]).push(a)}}return n?.slice(0,Y0).sort((s,o)=>s-o)}};function Ho(t,e,n){let r=new Bo(e);t.forEach((s,o)=>{let i=r.partnersOf(s);i&&n(o,i),r.add(s)})}var Ml=({scope:t})=>D(t.folder)?"":t.folder;
function Z0(t){let{scope:e,via:n,path:r}=t,s=["AGENTS.md","CLAUDE.md"].indexOf(M(r)),o=(e.onRequest?2:0)+(e.globs?1:0);return X(Ml(t)).length*100+o*10+(s===-1?n==="name"?2:3:s)}function Q0(t){return t.
map(n=>({file:n,rank:Z0(n)})).sort((n,r)=>n.rank-r.rank||Ue(n.file.path,r.file.path)).map(({file:n})=>n)}var eS=new WeakMap;function yr(t,e,n,r){let s=T(eS,t,()=>Q0(t.files)),o=new Map;for(let a of s)
for(let l of X(Ml(a)))o.set(l,a);let i=new Map;for(let a of s){let[l,c]=[e(a),Ml(a)],u=X(c).flatMap(p=>i.get(p)??[]);if(l.forEach((p,m)=>{let h;for(let{shelves:w,held:y}of u){let g=w.partnersOf(p);g&&
(h??=[]).push(...g.flatMap(b=>y[b]??[]))}h&&r({file:a,item:m},h)}),l.length===0||o.get(c)===a)continue;let{shelves:f,held:d}=T(i,c,()=>({shelves:new Bo(n),held:[]}));l.forEach((p,m)=>{f.add(p),d.push(
{file:a,item:m})})}}function Uo(t,e){let n=new Map;return({file:r,item:s})=>{let{lines:o,items:i}=T(n,r,()=>({lines:t(r).split(hr),items:[]})),a=s;for(;o[a]==="";)a--;return i[a]??=e(o[a]??"")}}var qo={forbid:`must_not mustn't must_never should_not shouldn't should_never shall_not may_not avoid refrain_from do_not_ever
    under_no_circumstances stay_away_from steer_clear_of stop_using not_allowed_to not_permitted_to forbidden_to
    \u4E0D\u8981 \u4E0D\u5F97 \u7981\u6B62 \u4E25\u7981 \u52FF \u8BF7\u52FF \u5207\u52FF \u5207\u5FCC \u4E0D\u8BB8 \u4E0D\u51C6 \u4E0D\u5141\u8BB8 \u4E0D\u53EF \u4E0D\u53EF\u4EE5 \u4E0D\u5E94 \u4E0D\u5E94\u8BE5 \u4E0D\u5E94\u5F53 \u4E0D\u8BE5 \u4E0D\u80FD \u907F\u514D \u675C\u7EDD \u7EDD\u4E0D \u51B3\u4E0D \u6C38\u4E0D \u522B \u4E0D\u5B9C
    \u7981 \u7981\u7528 \u5C11\u7528 \u614E\u7528 \u4E0D\u5EFA\u8BAE \u4E0D\u63A8\u8350 \u7EDD\u4E0D\u80FD \u7EDD\u4E0D\u8981 \u4E0D\u518D \u62D2\u7EDD \u5343\u4E07\u522B`,not:"never nothing don't don\
t do_not not no nor neither doesn't does_not cannot can't won't isn't aren't \u4E0D \u4ECE\u4E0D \u6CA1\u6709 \u4E0D\u4F1A \u4E0D\u662F",banned:`forbidden prohibited banned disallowed not_allowed not_\
permitted never_allowed off_limits discouraged
    not_acceptable unacceptable \u88AB\u7981\u6B62 \u662F\u7981\u6B62\u7684 deprecated \u5DF2\u5E9F\u5F03 \u5DF2\u5F03\u7528`,needless:`no_need_to no_need need_not needn't don't_need_to do_not_need_to\
 don't_have_to do_not_have_to not_required
    not_needed not_necessary is_optional are_optional \u65E0\u9700 \u65E0\u987B \u4E0D\u5FC5 \u4E0D\u9700\u8981 \u4E0D\u9700 \u4E0D\u7528 \u4E0D\u5F3A\u5236 \u4E0D\u8981\u6C42`,must:`must shall have_t\
o has_to need_to needs_to need needs required mandatory make_sure ensure be_sure_to remember_to
    \u5FC5\u987B \u52A1\u5FC5 \u987B \u4E00\u5B9A\u8981 \u9700\u8981 \u9700 \u8981 \u5F3A\u5236 \u786E\u4FDD \u4FDD\u8BC1 \u8BB0\u5F97 \u5FC5\u9700 \u8981\u6C42`,should:"should ought_to please expecte\
d_to \u5E94 \u5E94\u8BE5 \u5E94\u5F53 \u8BF7",prefer:"prefer prefers preferred preferably favor favour \u4F18\u5148 \u9996\u9009 \u503E\u5411\u4E8E \u504F\u597D",may:"may can could would might allowed\
 permitted acceptable optional optionally okay ok is_fine are_fine feel_free_to \u53EF\u4EE5 \u53EF \u5141\u8BB8 \u53EF\u9009 \u4E5F\u53EF",usually:`by_default default_to defaults_to usually normally \
generally typically ideally ideal encouraged recommended recommend
    aim_for aim_to try_to strive_to strive_for where_possible when_possible whenever_possible if_possible wherever_possible
    where_you_can as_a_rule in_general mostly primarily fall_back fallback otherwise alternatively roughly approximately
    \u9ED8\u8BA4 \u9884\u8BBE \u901A\u5E38 \u4E00\u822C \u5C3D\u91CF \u5C3D\u53EF\u80FD \u63A8\u8350 \u5EFA\u8BAE \u539F\u5219\u4E0A \u6700\u597D \u9F13\u52B1 \u5426\u5219 \u5DE6\u53F3 \u4E3B\u8981`,always:`\
always all every each everything everywhere anything any ever whatever at_all_times throughout strictly
    across_the_board across_the_repo across_the_repository across_the_project across_the_codebase anywhere entirely altogether at_all without_exception in_all_cases at_any_time \u4E00\u5F8B \u59CB\u7EC8 \u603B\u662F \u6C38\u8FDC \u6240\u6709 \u5168\u90E8 \u6BCF\u4E2A \u6BCF\u6B21\
 \u6BCF \u4EFB\u4F55 \u4EFB\u4F55\u65F6\u5019 \u7EDF\u4E00 \u5747 \u90FD \u4E00\u6982 \u5168\u90FD \u6BCF\u4E00 \u4E25\u683C\u5730`,only:"only solely exclusively sole nothing_else alone \u53EA \u4EC5 \u53EA\u80FD \u4EC5\u9650 \u4EC5\u9650\u4E8E \
\u53EA\u5141\u8BB8 \u552F\u4E00 \u53EA\u6709 \u4EC5\u5141\u8BB8 \u53EA\u51C6",if:`if when whenever once while where until in_case as_long_as as_soon_as upon during whether how why
    \u5982\u679C \u82E5 \u5F53 \u5047\u5982 \u4E00\u65E6 \u5982\u9700 \u82E5\u662F \u9047\u5230 \u53EA\u8981 \u5982\u6709 \u51E1\u662F \u51E1 \u6BCF\u5F53`,time:"\u65F6 \u7684\u65F6\u5019 \u7684\u8BDD \u60C5\u51B5\u4E0B \u7684\u60C5\u51B5\u4E0B \u573A\u666F\u4E0B \u671F\u95F4",
unless:`unless except except_for excepting other_than apart_from outside outside_of aside_from
    \u9664\u975E \u9664\u4E86 \u9664 \u9664\u5916 \u4F8B\u5916 \u4EE5\u5916 \u4E4B\u5916 \u672A\u7ECF \u975E\u5FC5\u8981 \u5982\u65E0\u5FC5\u8981`,instead:"instead_of rather_than in_place_of in_prefer\
ence_to as_opposed_to \u800C\u4E0D\u662F \u800C\u975E \u4EE3\u66FF \u66FF\u4EE3 \u53D6\u4EE3 \u4F18\u4E8E \u80DC\u8FC7",without:"without \u4E0D\u7ECF \u4E0D\u5E26",because:`because since so so_that in\
_order_to to_avoid to_prevent to_ensure to_keep to_make to_improve to_reduce to_help to_aid to_simplify which as_it as_they as_this even
    \u56E0\u4E3A \u4EE5\u514D \u4EE5\u4FBF \u4EE5\u9632 \u9632\u6B62 \u4ECE\u800C \u4EE5\u786E\u4FDD \u4EE5\u4FDD\u8BC1 \u4EE5\u907F\u514D \u4FBF\u4E8E \u7531\u4E8E \u5373\u4F7F \u54EA\u6015 \u8FD9\u6837`,
example:"e.g e.g. eg i.e i.e. such_as for_example for_instance like including see \u4F8B\u5982 \u6BD4\u5982 \u5982 \u8B6C\u5982 \u8BF8\u5982 \u53C2\u89C1 \u8BE6\u89C1 \u89C1 \u5305\u62EC",be:"is are w\
as were has have had does will gets it's that's there's they're \u662F \u4E3A \u4F1A \u5C5E\u4E8E",in:"in for on inside within \u5728 \u5BF9\u4E8E \u9488\u5BF9 \u7528\u4E8E",and:"and or & / plus \u548C \u4E0E \u53CA\
 \u4EE5\u53CA \u6216 \u6216\u8005 \u8DDF \u5E76 \u5E76\u4E14 \u4E14 \u3001",but:"but however whereas \u4F46 \u4F46\u662F \u4E0D\u8FC7 \u800C\u662F",from:"from \u4ECE",it:"it them \u5B83 \u5B83\u4EEC",
that:"that who whose what",most:`at_most no_more_than not_more_than up_to max maximum limit limits limited_to capped cap caps no_longer_than
    not_exceed never_exceed must_not_exceed should_not_exceed do_not_exceed cannot_exceed may_not_exceed less_than
    fewer_than shorter_than or_less or_fewer < <= \u2264 \u6700\u591A \u81F3\u591A \u4E0D\u8D85\u8FC7 \u4E0D\u5F97\u8D85\u8FC7 \u4E0D\u80FD\u8D85\u8FC7 \u4E0D\u8981\u8D85\u8FC7 \u4E0D\u5E94\u8D85\u8FC7 \u4E0D\u53EF\u8D85\u8FC7 \u7981\u6B62\u8D85\u8FC7 \u4E0D\u8D85\u51FA \u4E0A\u9650
    \u4EE5\u5185 \u4E4B\u5185 \u4EE5\u4E0B \u6700\u5927 \u6700\u957F \u5C0F\u4E8E \u5C11\u4E8E \u4F4E\u4E8E \u4E0D\u5927\u4E8E \u4E0D\u9AD8\u4E8E \u4E0D\u591A\u4E8E \u9650\u5236 \u63A7\u5236\u5728`,least:`\
at_least minimum min no_less_than or_more or_higher or_later or_newer or_above at_or_above more_than greater_than
    longer_than above exceeds exceed exceeding threshold > >= \u2265 \u81F3\u5C11 \u6700\u5C11 \u6700\u4F4E \u4E0D\u4F4E\u4E8E \u4E0D\u5C11\u4E8E \u4E0D\u5C0F\u4E8E \u4E0D\u5F97\u4F4E\u4E8E \u4E0D\u80FD\u4F4E\u4E8E \u4E0D\u5F97\u5C11\u4E8E \u4EE5\u4E0A \u53CA\u4EE5\u4E0A
    \u6216\u4EE5\u4E0A \u6216\u66F4\u9AD8 \u4E0B\u9650 \u5927\u4E8E \u9AD8\u4E8E \u8D85\u8FC7 \u8D85\u51FA \u8FBE\u5230 \u95E8\u69DB \u9608\u503C`,filler:`a an the this these those its their they you \
your yours we our us i me my of to with by at as into
    onto via through behind be been being there here then also just simply very really too some such own as_well as_well_as up out about per
    important critical warning tip rule remember again already still yet now currently right instead etc
    you're we're you've let's against around along together way actually absolutely explicitly strongly
    \u7684 \u5730 \u5F97 \u4E86 \u7740 \u8FC7 \u5417 \u5462 \u5427 \u554A \u628A \u88AB \u5C06 \u7ED9 \u8BA9 \u5BF9 \u5411 \u5F80 \u5230 \u4E8E \u4EE5 \u7531 \u6309 \u4E4B \u5176 \u8BE5 \u6B64 \u8FD9 \u90A3 \u8FD9\u4E9B \u90A3\u4E9B \u8FD9\u4E2A \u90A3\u4E2A \u4E00\u4E2A \u4E2A \u6761 \u4EFD \u79CD \u4E9B \u4E00\u4E9B \u4E00\u4E0B
    \u4E00\u4EFD \u4E00\u6761 \u4E00\u6B21 \u91CC \u4E2D \u5185 \u4E0A \u4E0B \u91CC\u9762 \u5C31 \u624D \u4E5F \u8FD8 \u518D \u53C8 \u5219 \u5373 \u7B49 \u6240 \u6765 \u53BB \u6211 \u4F60 \u60A8 \u6211\u4EEC \u4ED6\u4EEC \u8FDB\u884C \u52A0\u4EE5 \u4E88\u4EE5 \u901A\u8FC7 \u7ECF\u7531 \u57FA\u4E8E \u6309\u7167 \u6839\u636E \u4F9D\u636E \u4F5C\u4E3A
    \u6210 \u76F8\u5173 \u76F8\u5E94 \u5BF9\u5E94 \u91CD\u8981 \u63D0\u793A \u5DF2 \u5DF2\u7ECF \u4ECD \u4ECD\u7136 \u76EE\u524D \u73B0\u5728 \u5148 \u9996\u5148 \u7136\u540E \u540C\u65F6 \u4E00\u8D77 \u65B9\u5F0F \u5F62\u5F0F \u5355\u4E2A \u5404 \u5404\u4E2A \u7EDD\u5BF9 \u5343\u4E07 \u4E00\u5B9A \u80FD \u80FD\u591F \u6765\u8BF4 \u672C \u8D77 \u800C \u4E3A\u4E86`},
vp=`still currently legacy old older formerly previously historically used_to was were some few
  migrated migrating temporarily supports supported support works compatible \u4ECD \u4ECD\u7136 \u76EE\u524D \u5386\u53F2 \u9057\u7559 \u65E7 \u8001 \u66FE\u7ECF \u4EE5\u524D \u90E8\u5206 \u6682\u65F6 \u652F\u6301 \u517C\u5BB9`,
Sp=/\b(?:this|that) (?:package|folder|directory|module|service|app|crate|workspace|subproject|sub-project|library|component|subtree)\b|\boverrid(?:es?|ing)\b|\bhere\b|这里|此处|\bunlike\b|\btakes? precedence\b|\bsupersedes?\b|(?:本|此|该|当前|这个)(?:目录|包|模块|模组|服务|子项目|子包|文件夹|资料夹|应用|套件)|覆盖(?:根|上[层级]|全局)|优先于|以本文件?为准/i,
Ap=/\b(?:may|can) (?:be )?overrid|\b(?:nested|nearest|closest|closer|deeper|more specific)\b[^.]{0,60}\b(?:wins?|precedence|overrid)|就近(?:优先|原则)|以(?:子目录|更近|最近|更深)[^。]{0,30}为准/i,
zo=`example sample template bad good wrong incorrect correct counterexample changelog history glossary faq
  troubleshooting option alternative symptom roadmap todo \u793A\u4F8B \u4F8B\u5B50 \u8303\u4F8B \u6837\u4F8B \u53CD\u4F8B \u6B63\u4F8B \u6848\u4F8B \u6A21\u677F`,Vo=`anti_pattern antipattern don'ts d\
onts pitfall mistake red_flag smell no_go non_goal violation
  \u53CD\u6A21\u5F0F \u7981\u5FCC \u7981\u533A \u7EA2\u7EBF \u8BEF\u533A \u9677\u9631 \u7981\u6B62\u9879 \u7981\u4EE4 \u574F\u5473\u9053 \u53CD\u9762`,Ko=`rule guideline guide guidance convention stan\
dard practice best_practice principle policy instruction
  note general global common core key basic overview summary requirement constraint limit boundary workflow process
  style code project repository agent ai assistant claude codex copilot cursor gemini development setup getting started
  quick start reference command tool tooling toolchain stack tech technology environment thing item action operation behavior
  pattern following follow below do list hard other misc additional quality checklist work first time task use make
  \u4E8B\u9879 \u884C\u4E3A \u505A\u6CD5 \u89C4\u8303 \u7EA6\u5B9A \u51C6\u5219 \u5B88\u5219 \u539F\u5219 \u8981\u70B9 \u603B\u5219 \u901A\u7528 \u57FA\u672C \u6838\u5FC3 \u6982\u8FF0 \u6982\u89C8 \u7EA6\u675F \u6D41\u7A0B \u6280\u672F\u6808 \u5E38\u7528 \u5176\u4ED6 \u4E0B\u5217 \u5982\u4E0B \u8FD9\u6837 \u6CE8\u610F \u6CE8\u610F\u4E8B\u9879 \u64CD\u4F5C \u5185\u5BB9 \u6E05\u5355`,
Ep=`git version control commit pr branch merge review test format lint name dependency install build run plan step
  communication reply language output response security performance architecture design structure organization maintenance
  contribution contribute ground house gotcha preference expectation etiquette hygiene essential etc before after finish edit
  manage implement document file folder config check error handle specific verification validation usage comment github scope layout
  strategy definition finish decision current available gate goal safety prerequisite priority known tip reminder philosophy
  discipline information detail advanced primary main concept ship housekeeping know responsibility
  coverage type import package_manager package tooling technical working approach assurance make writing guardrail
  essentials basics context organize interaction tone submit deliver delivery  local unit_test
  \u89C4\u5219 \u6307\u5357 \u8BF4\u660E \u6807\u51C6 \u8D28\u91CF \u683C\u5F0F \u7B56\u7565 \u5173\u952E \u5E38\u89C1 \u5FEB\u901F \u4E0A\u624B \u5165\u95E8 \u7EC4\u7EC7 \u53C2\u8003 \u6700\u4F73\u5B9E\u8DF5 \u4E60\u60EF \u4EA4\u4ED8 \u5E95\u7EBF \u63D0\u9192 \u987B\u77E5 \u80CC\u666F \u534F\u4F5C \u8D21\u732E \u504F\u597D \u7ED3\u6784 \u67B6\u6784 \u5DE5\u4F5C\u6D41 \u5DE5\u4F5C`;var Op=new Map(Object.keys(qo).map((t,e)=>[t,1<<e])),Nl=class{#e=0;get isEmpty(){return this.#e===0}add(e){this.#e|=Op.get(e)??0}has(e){return this.#e!==0&&(this.#e&(Op.get(e)??0))!==0}},br=(t=[])=>({
mood:"fragment",negative:!1,rejected:!1,doubtful:!1,verb:void 0,words:[],where:[],when:t,without:[],unless:[],marks:new Nl,part:"words",hasSubject:!1});function In(t){t.part="words",t.hasSubject=!1}var Mt=({
kind:t})=>t==="forbid"||t==="not"||t==="banned"||t==="needless",wr=t=>t.kind==="must"||t.kind==="should"||t.kind==="prefer"||Mt(t)&&t.kind!=="not",St=t=>t==="before"||t==="after";function Xo(t){let e=[];
for(let n of t){let r=e.at(-1);n.rejected&&r?r.push(n):e.push([n])}return e}function Te(t){let e;return()=>e??=t()}var Dl=/(?:ss|us|sis|this|xis|dis|ous|thing|string|spring|^[bd]?u?ring|eed|embed|apply|reply|supply|early|only|overly|logical|organi[sz]ed|alias|canvas|js|css)$/;function Qt(t){if(t.length<4)return t.
replace(/(?<=^(?:pr|mr|id|ui|db))s$/,"");let e=t;return Dl.test(e)||(e=e.replace(/ies$/,"y").replace(/(?<=ss|x|ch|sh|alias|^go)es$|s$/,"")),Dl.test(e)||(e=tS(e)),e.length>5&&!Dl.test(e)&&(e=e.replace(
/ily$/,"y").replace(/(?<=[ai]b|mp)ly$/,"le").replace(/(?<=ic)al(?:ly)?$|ly$/,"")),e.length>4?e.replace(/e$/,""):e}function tS(t){if(t.endsWith("ied"))return`${t.slice(0,-3)}y`;let e=t.replace(/(?:ed|ing)$/,
"");return e===t||e.length<2||!/[aeiouy]/.test(e)?t:e.length>3&&/([bgmnprt])\1$/.test(e)?e.slice(0,-1):/^(?:[^aeiou]?[aeiouy][^aeiouwxy])$/.test(e)?`${e}e`:e}var _p=`proper appropriate suitable sensible reasonable adequate best_practice good_practice industry_standard
  make_sense mindful efficient effective optimal careful wise judicious robust good elegant optimize \u5408\u7406 \u5408\u9002 \u9002\u5F53 \u6070\u5F53 \u59A5\u5584 \u6700\u4F73\u5B9E\u8DF5 \u826F\u597D \u4F18\u96C5 \u9AD8\u6548 \u5B8C\u5584 \u8C28\u614E`,
Ss=`logical organized organised make_sense well
  focused manageable lean pythonic minimalist trustworthy resilient stable accessible actionable valuable
  engaging compelling natural precise constructive collaborative continuously cleaner clearer simpler better sustainable
  well_defined well_formatted separation_of_concerns loosely_coupled loose_coupling high_cohesion user_experience edge_case
  clearly cleanly nicely decent respectable adequately satisfactory impeccable flawless exceptional outstanding superb stellar
  world_class top_notch first_rate enterprise_grade production_grade bulletproof rock_solid future_proof state_of_the_art
  cutting_edge delightful pleasant enjoyable appealing attractive sleek snappy expressive succinct legible comprehensible
  digestible approachable dependable sturdy durable adaptable versatile principled disciplined prudent meticulous attentive
  conscientious vigilant methodical systematic strategic holistic tasteful sophisticated wisdom discretion intuition
  convoluted bloated brittle fragile clunky kludgy spaghetti confusing cryptic obscure fancy sloppiness cleanliness
  elegantly usable well_architected well_crafted well_factored well_behaved high_performance high_standard cut_corner
  due_diligence senior
  \u4F18\u8D28 \u51FA\u8272 \u5353\u8D8A \u6781\u81F4 \u4E00\u6D41 \u7CBE\u81F4 \u7CBE\u7F8E \u6F02\u4EAE \u5927\u65B9 \u987A\u7545 \u4E1D\u6ED1 \u8212\u670D \u4EBA\u6027\u5316 \u901A\u4FD7 \u901A\u987A \u6761\u7406 \u4E95\u7136 \u89C4\u6574 \u7A33\u59A5 \u5468\u5230 \u7EC6\u81F4 \u4E25\u5BC6 \u5BA1\u614E \u7559\u5FC3 \u5C3D\u8D23 \u5F97\u4F53 \u79D1\u5B66
  \u5DE7\u5999 \u660E\u667A \u6210\u719F \u5B8C\u5907 \u5065\u5168 \u9AD8\u7EA7 \u81C3\u80BF \u6666\u6DA9 \u6DF7\u4E71 \u82B1\u54E8 \u70AB\u6280 \u7CDF\u7CD5 \u4E11\u964B \u89C1\u540D\u77E5\u610F \u4E00\u76EE\u4E86\u7136 \u56E0\u5730\u5236\u5B9C \u5FC5\u8981\u65F6
  \u77ED\u5C0F \u7CBE\u608D \u6709\u4EF7\u503C \u53EF\u64CD\u4F5C \u7B80\u7EA6 \u7F8E\u611F \u8212\u9002 \u81EA\u7136 \u6E05\u723D \u5206\u660E \u624E\u5B9E \u9AD8\u53EF\u7528 \u7528\u6237\u4F53\u9A8C \u6700\u4F18 \u6700\u4F73 \u826F\u597D\u5730 \u6B63\u5E38 \u52A1\u5FC5\u8BA4\u771F
  clean clear readable readability maintainable maintainability elegant elegance good great excellent nice
  high_quality quality proper appropriate suitable sensible reasonable adequate sufficient meaningful descriptive concise
  simple simplicity robust robustness reliable reliability efficient efficiency performant scalable scalability extensible
  extensibility flexible modular modularity reusable reusability testable testability idiomatic modern professional
  careful care cautious caution mindful thoughtful thorough comprehensive diligent wise judicious graceful smart intelligent
  consistent consistency coherent cohesive intuitive understandable user_friendly friendly helpful useful tidy neat sane
  best_practice good_practice industry_standard common_sense judgment judgement well_structured well_organized well_written
  well_designed well_documented well_tested well_named self_documenting self_explanatory production_ready easy clarity
  correctly correctness accurate accuracy effective optimal pragmatic proactive regularly frequently
  polished beautiful seamless smooth solid sound safely securely secure responsibly honest respectful polite brevity
  over_engineer overengineer overcomplicate overly excessive clever complexity complicated messy sloppy ugly hacky obvious
  premature technical_debt tech_debt code_smell your_best in_mind straightforward informative
  as_needed as_necessary where_necessary when_necessary sparingly quickly excellence craftsmanship dry kiss yagni rigorous
  \u6E05\u6670 \u6E05\u695A \u6574\u6D01 \u5E72\u51C0 \u7B80\u6D01 \u7B80\u5355 \u7B80\u660E \u7CBE\u7B80 \u7B80\u7EC3 \u4F18\u96C5 \u7F8E\u89C2 \u53EF\u8BFB \u53EF\u8BFB\u6027 \u6613\u8BFB \u6613\u61C2 \u6613\u4E8E \u6613\u7528 \u6613\u7528\u6027 \u53EF\u7EF4\u62A4 \u53EF\u7EF4\u62A4\u6027 \u6613\u7EF4\u62A4 \u53EF\u6269\u5C55 \u53EF\u6269\u5C55\u6027 \u6269\u5C55\u6027
  \u53EF\u6D4B\u8BD5\u6027 \u53EF\u590D\u7528 \u590D\u7528\u6027 \u5065\u58EE \u5065\u58EE\u6027 \u7A33\u5065 \u9C81\u68D2\u6027 \u53EF\u9760 \u53EF\u9760\u6027 \u7A33\u5B9A \u7A33\u5B9A\u6027 \u9AD8\u6548 \u6548\u7387 \u9AD8\u8D28\u91CF \u9AD8\u54C1\u8D28 \u8D28\u91CF \u54C1\u8D28 \u9AD8\u6027\u80FD \u826F\u597D \u597D \u4F18\u79C0 \u5408\u7406 \u5408\u7406\u6027 \u5408\u9002
  \u9002\u5F53 \u6070\u5F53 \u9002\u5EA6 \u9002\u91CF \u9002\u65F6 \u914C\u60C5 \u59A5\u5584 \u5B8C\u5584 \u5145\u5206 \u5145\u8DB3 \u8DB3\u591F \u5168\u9762 \u5468\u5168 \u4ED4\u7EC6 \u8BA4\u771F \u8C28\u614E \u5C0F\u5FC3 \u614E\u91CD \u7EC6\u5FC3 \u4E25\u8C28 \u7528\u5FC3 \u4E13\u4E1A \u53CB\u597D \u53CB\u5584 \u76F4\u89C2 \u7075\u6D3B \u5B9A\u671F
  \u6700\u4F73\u5B9E\u8DF5 \u6700\u4F73\u5B9E\u52A1 \u6700\u4F73\u505A\u6CD5 \u6709\u610F\u4E49 \u4E00\u81F4\u6027 \u6B63\u786E\u6027 \u51C6\u786E \u6A21\u5757\u5316 \u6A21\u7EC4\u5316 \u9AD8\u5185\u805A \u4F4E\u8026\u5408 \u73B0\u4EE3 \u73B0\u4EE3\u5316 \u5730\u9053 \u5F97\u5F53 \u5230\u4F4D \u6D41\u7545 \u5B9E\u7528 \u52A1\u5B9E \u5B9E\u7528\u4E3B\u4E49 \u5B9E\u9645 \u5B8C\u7F8E
  \u8FC7\u5EA6 \u8FC7\u591A \u8FC7\u65E9 \u8FC7\u4E8E \u590D\u6742\u5EA6 \u590D\u6742\u6027 \u660E\u663E \u903B\u8F91\u6027 \u6280\u672F\u503A \u6DF1\u5165 \u79EF\u6781 \u5C3D\u529B \u7CBE\u76CA\u6C42\u7CBE \u5DE5\u6574 \u89C4\u8303\u5316 \u660E\u4E86 \u81EA\u89E3\u91CA \u89C6\u60C5\u51B5 \u81F3\u4E0A`,
As=`performance security accessibility usability standard principle practice thing better best bad poor short
  small minimal fast safe right matter unnecessary duplication \u89C4\u8303 \u539F\u5219 \u4E60\u60EF \u70C2 \u5DEE \u6B63\u786E \u4F53\u9A8C`,Es=`optimize improve consider prioritize prioritise focus\
 strive think balance embrace emphasize value respect
  understand simplify maximize promote uphold foster cultivate pursue watch_out_for beware \u505A\u5230 \u8B66\u60D5 \u5D07\u5C1A \u5949\u884C \u8DF5\u884C \u6CE8\u610F \u6CE8\u91CD \u5173\u6CE8 \u91CD\u89C6 \u8FFD\u6C42 \u517C\u987E \u6743\u8861 \u5E73\u8861 \u7559\u610F \u8BB0\u4F4F \u7262\u8BB0 \u505A\u597D \u5199\u597D pay_attention keep_in_mind take_care \u575A\u6301 \u529B\u6C42 \u8BB2\u7A76 \u79C9\u6301 \u4FDD\u969C`,
Jo=`code software system solution approach project application program product work thing stuff task problem
  issue feature functionality logic design architecture structure pattern principle practice standard convention guideline style
  format name comment document test error bug edge case situation scenario performance security accessibility usability
  experience user developer people team other reader reviewer future change implement develop behavior intent purpose goal need
  requirement detail context decision choice trade off tradeoff impact risk effort idea concept abstraction concern separation
  responsibility resource memory speed data information content language word text message reply response output explanation
  explain feedback function method variable class module component api interface file dependency library tool technology commit
  pr log input state ui overall whole entire general possible necessary relevant important right correct safe fast small short
  large big high low more less most much many better best enough minimal complex unnecessary existing new current real over
  use make keep do handle follow apply treat take give get try want help ensure exercise deliver act organize manage review check
  update refactor fix read solve reduce plan analyze assume choose finish strategy process step time level way mind attention
  mechanism technique measure method manner aspect area part piece element factor implication consideration matter value outcome
  result handling management organization throughout overall base basic fundamental core key various multiple ongoing constant
  naming variable coupling duplication repetition hierarchy layout flow operation usage workflow algorithm efficiency health
  set custom extend build produce craft deal engineer engineering professional programming programmer coding industry
  kind app thinking mindset attitude spirit habit level degree balance priority
  trade_off concern interaction visual appearance outcome product foundation growth grow scale scaling
  safety stability everyone anyone someone something people teammate member communication question
  across related opportunity reveal underlying hygiene stakeholder customer colleague collaborator contributor maintainer audience tone manner writing written up date
  think understand learn monitor support allow enable avoid long term short than not truth cleverness simple modern established
  sense quantity found break high edit coverage one first before after look feel done run complete explicit lean light lightweight focused
  \u5BF9\u5F85 \u6B21 \u4E1A\u754C \u884C\u4E1A \u9879\u76EE \u54C1\u5473 \u5FC3\u6001 \u7CBE\u795E \u6C34\u5E73 \u6C34\u51C6 \u7A0B\u5EA6 \u5916\u89C2 \u89C6\u89C9 \u5C42\u9762 \u641E \u51FA \u5199\u51FA \u5F97 \u8D77\u6765 \u7F16\u6392 \u5B89\u6392 \u8FD0\u7528 \u53D1\u6325 \u6253\u9020 \u4F53\u73B0 \u505A\u6CD5 \u60F3\u6CD5 \u903B\u8F91 \u96BE\u4EE5
  \u7CFB\u7EDF \u8F6F\u4EF6 \u8F6F\u4F53 \u7A0B\u5E8F \u4EA7\u54C1 \u5DE5\u4F5C \u4E8B\u60C5 \u95EE\u9898 \u67B6\u6784 \u7ED3\u6784 \u6A21\u5F0F \u539F\u5219 \u89C4\u8303 \u6807\u51C6 \u7EA6\u5B9A \u4E60\u60EF \u683C\u5F0F \u8FB9\u754C \u60C5\u51B5 \u573A\u666F \u4F53\u9A8C \u56E2\u961F \u4ED6\u4EBA \u672A\u6765 \u884C\u4E3A \u610F\u56FE \u76EE\u7684 \u76EE\u6807 \u7EC6\u8282
  \u4E0A\u4E0B\u6587 \u51B3\u7B56 \u5F71\u54CD \u98CE\u9669 \u601D\u8DEF \u601D\u7EF4 \u6982\u5FF5 \u62BD\u8C61 \u804C\u8D23 \u8D44\u6E90 \u5185\u5B58 \u8BB0\u5FC6\u4F53 \u901F\u5EA6 \u5185\u5BB9 \u8868\u8FBE \u53CD\u9988 \u6280\u672F \u6574\u4F53 \u603B\u4F53 \u5FC5\u8981 \u6B63\u786E \u4E00\u81F4 \u590D\u6742 \u5FEB\u901F \u66F4 \u5F88 \u6700 \u592A \u9AD8 \u4F4E \u591A \u5C11
  \u5927 \u77ED \u7B56\u7565 \u6D41\u7A0B \u8FC7\u7A0B \u673A\u5236 \u7EF4\u62A4 \u6269\u5C55 \u7EC4\u7EC7 \u5212\u5206 \u7406\u8BBA \u5B9E\u8DF5 \u7ECF\u9A8C \u80FD\u529B \u610F\u8BC6 \u6001\u5EA6 \u660E\u786E \u8BE6\u7EC6 \u6709\u6548 \u7EDF\u4E00\u6027 \u5C42\u6B21 \u5E38\u7528 \u6BD4 \u9700 \u6027 \u5EA6 \u5316 \u597D\u7684 \u4EA4\u4E92 \u64CD\u4F5C \u5C3D\u65E9 \u4E8B \u7F16\u7A0B \u53CA\u65F6 \u6301\u7EED \u6DF1\u5EA6 \u5B66\u4E60 \u63A2\u7D22 \u73B0\u5B9E \u60F3 \u4EBA \u81EA\u5DF1 \u4E1C\u897F \u65B9\u9762 \u56E0\u7D20 \u63AA\u65BD \u624B\u6BB5 \u4FDD\u969C \u5DE5\u7A0B \u5173\u952E \u6838\u5FC3 \u57FA\u672C \u6F5C\u5728 \u5404\u79CD \u4F7F \u5177\u6709 \u53D8 \u4FBF \u6613 \u96BE \u70B9 \u529B`,
Yo=`poor bad missing lack excessive inconsistent unclear messy ugly hacky complexity complicated premature overly
  over_engineer technical_debt code_smell not \u8FC7\u5EA6 \u8FC7\u591A \u8FC7\u65E9 \u8FC7\u4E8E \u4E0D\u8DB3 \u7F3A\u4E4F \u7F3A\u5C11 \u96BE\u4EE5 \u590D\u6742\u5EA6 \u95EE\u9898`,Zo=`rule guidelin\
e principle standard convention practice best_practice requirement checklist quality style
  philosophy expectation \u89C4\u8303 \u539F\u5219 \u51C6\u5219 \u6807\u51C6 \u7EA6\u5B9A \u5B88\u5219 \u6700\u4F73\u5B9E\u8DF5 \u8D28\u91CF \u6E05\u5355 \u7406\u5FF5 \u54F2\u5B66`,Tp=`camel_case pasc\
al_case snake_case kebab_case upper_snake_case conventional_commit imperative semicolon tab
  single_quote double_quote default_export named_export english chinese utc tdd squash`;var Pl=`
use utilize utilise employ adopt leverage rely_on stick_to stick_with go_with go_through \u4F7F\u7528 \u7528 \u91C7\u7528 \u5229\u7528 \u8FD0\u7528 \u9009\u7528 \u6539\u7528 \u8D70 \u4EA4\u7ED9 \u501F\u52A9 \u6CBF\u7528 \u91C7\u53D6
make made write wrote written author create add generate produce introduce include provide come_with ship_with \u5199 \u7F16\u5199 \u64B0\u5199 \u4E66\u5199 \u5199\u6210 \u5199\u5165 \u5199\u8FDB \u5199\u4E0A \u5199\u660E \u521B\u5EFA \u5EFA\u7ACB \u65B0\u5EFA \u65B0\u589E \u6DFB\u52A0 \u589E\u52A0 \u52A0 \u52A0\u4E0A \u52A0\u5165 \u8865\u5145 \u8865 \u751F\u6210 \u4EA7\u751F \u4EA7\u51FA \u5F15\u5165 \u63D0\u4F9B \u5305\u542B \u9644\u5E26 \u9644\u4E0A \u5E26 \u5E26\u4E0A \u6709 \u5177\
\u5907 \u914D \u64B0
run ran execute invoke launch \u8FD0\u884C \u6267\u884C \u8DD1; call \u8C03\u7528 \u547C\u53EB; do perform \u505A; keep kept stay remain maintain preserve retain \u4FDD\u6301 \u7EF4\u6301 \u4FDD\u7559
put place live belong go reside locate \u653E \u653E\u5728 \u653E\u5230 \u653E\u5165 \u653E\u7F6E \u4F4D\u4E8E \u7F6E\u4E8E \u653E\u8FDB \u5B58\u653E; store save persist \u5B58\u50A8 \u50A8\u5B58 \u4FDD\u5B58 \u5B58
edit modify change alter touch modification \u4FEE\u6539 \u6539 \u6539\u52A8 \u7F16\u8F91 \u66F4\u6539 \u53D8\u66F4 \u8C03\u6574 \u78B0 \u52A8 \u6539\u5B8C \u53D8\u52A8
update refresh keep_up_to_date \u66F4\u65B0 \u540C\u6B65\u66F4\u65B0 \u540C\u6B65\u4FEE\u6539 \u540C\u6B65\u7EF4\u62A4; delete remove strip drop erase removal deletion get_rid_of \u5220\u9664 \u79FB\u9664 \u5220 \u5220\u6389 \u53BB\u6389 \u53BB\u9664 \u6E05\u9664 \u522A
commit git_commit check_in check_into version_control source_control \u63D0\u4EA4 \u7B7E\u5165 \u7248\u672C\u63A7\u5236 \u5165\u5E93; push git_push \u63A8\u9001 \u63A8; force_push git_push_force push_force \u5F3A\u63A8 \u5F3A\u5236\u63A8\u9001
merge land \u5408\u5E76 \u5408\u5165 \u5408\u8FDB; rebase git_rebase \u53D8\u57FA; squash \u538B\u7F29\u5408\u5E76; amend; revert rollback roll_back reversible \u56DE\u6EDA \u56DE\u9000 \u8FD8\u539F
install installation \u5B89\u88C5 \u88C5; build built compile compilation \u6784\u5EFA \u5EFA\u7F6E \u7F16\u8BD1 \u6253\u5305; deploy deployment \u90E8\u7F72 \u5E03\u7F72 \u4E0A\u7EBF; release publish \u53D1\u5E03 \u53D1\u7248
format formatter \u683C\u5F0F\u5316 \u6392\u7248; lint linter \u9759\u6001\u68C0\u67E5; typecheck type_check \u7C7B\u578B\u68C0\u67E5 \u578B\u522B\u68C0\u67E5; test \u6D4B\u8BD5 \u6D4B
ask check_with confirm_with consult \u5411\u7528\u6237\u786E\u8BA4 \u4E0E\u7528\u6237\u786E\u8BA4 \u548C\u7528\u6237\u786E\u8BA4 \u8DDF\u7528\u6237\u786E\u8BA4 \u5411\u6211\u786E\u8BA4 \u8BE2\u95EE \u95EE \u63D0\u95EE \u54A8\u8BE2 \u8BF7\u793A \u95EE\u6E05\u695A \u5F81\u6C42 \u5F81\u5F97 \u5F81\u8BE2
approve approval permission consent sign_off confirmation go_ahead \u540C\u610F \u6279\u51C6 \u8BB8\u53EF \u6388\u6743 \u70B9\u5934
check verify confirm \u68C0\u67E5 \u786E\u8BA4 \u6838\u5BF9 \u6838\u5B9E \u67E5\u9A8C; validate validation \u6821\u9A8C \u9A8C\u8BC1; review \u5BA1\u67E5 \u8BC4\u5BA1 \u5BA1\u6838 \u5BA1\u9605
reply respond answer communicate communication talk speak conversation chat \u56DE\u590D \u56DE\u7B54 \u4F5C\u7B54 \u7B54\u590D \u56DE\u5E94 \u6C9F\u901A \u4EA4\u6D41 \u5BF9\u8BDD \u8BF4 \u56DE\u8986 \u4EA4\u8C08
read \u8BFB \u8BFB\u53D6 \u9605\u8BFB; log logger \u8BB0\u65E5\u5FD7; print \u6253\u5370 \u5217\u5370; output \u8F93\u51FA; return hand_back \u8FD4\u56DE \u56DE\u4F20; throw thrown threw raise \u629B\u51FA \u629B
catch caught \u6355\u83B7 \u6355\u6349; handle \u5904\u7406; ignore swallow \u5FFD\u7565 \u5FFD\u89C6 \u541E \u541E\u6389; skip omit bypass \u8DF3\u8FC7 \u7565\u8FC7 \u7701\u7565 \u7ED5\u8FC7; disable turn_off \u5173\u95ED \u505C\u7528 \u5173\u6389
enable turn_on \u542F\u7528 \u5F00\u542F \u6253\u5F00; fix repair solve resolve \u4FEE\u590D \u4FEE\u6B63 \u4FEE \u89E3\u51B3; refactor \u91CD\u6784; mock stub \u6A21\u62DF; import \u5BFC\u5165 \u6C47\u5165; export \u5BFC\u51FA \u6C47\u51FA
hardcode hard_code \u786C\u7F16\u7801 \u5199\u6B7B; name \u547D\u540D \u53D6\u540D; document documentation doc; comment
start begin \u542F\u52A8 \u5F00\u59CB; restart \u91CD\u542F \u91CD\u65B0\u542F\u52A8; stop halt pause \u505C\u6B62 \u505C\u4E0B \u6682\u505C; finish complete done \u5B8C\u6210 \u7ED3\u675F \u5B8C \u505A\u5B8C \u5199\u5B8C
follow obey adhere conform comply \u9075\u5FAA \u9075\u5B88 \u7B26\u5408 \u9075\u7167 \u4F9D\u7167; define declare declaration definition \u5B9A\u4E49 \u58F0\u660E \u5BA3\u544A; implement implementation \u5B9E\u73B0 \u5B9E\u4F5C
pin lock \u9501\u5B9A \u56FA\u5B9A; upgrade bump \u5347\u7EA7; wrap wrapper \u5C01\u88C5 \u5305\u88C5 \u5305\u88F9; split \u62C6\u5206 \u62C6 \u62C6\u6210; extract \u62BD\u53D6 \u63D0\u53D6 \u62BD\u79BB; reuse \u590D\u7528 \u91CD\u7528
parse \u89E3\u6790; convert transform \u8F6C\u6362; encrypt \u52A0\u5BC6; cache \u7F13\u5B58 \u5FEB\u53D6; retry retried \u91CD\u8BD5; search \u641C\u7D22 \u641C\u5BFB \u67E5\u627E; manage management manager \u7BA1\u7406 \u7BA1
indent indentation \u7F29\u8FDB \u7F29\u6392; sort \u6392\u5E8F; rename \u91CD\u547D\u540D; copy \u590D\u5236 \u62F7\u8D1D; move \u79FB\u52A8; send sent \u53D1\u9001 \u53D1\u51FA \u4F20\u9001; expose leak \u66B4\u9732 \u6CC4\u9732 \u6CC4\u6F0F \u5916\u6CC4
explain describe \u8BF4\u660E \u89E3\u91CA \u63CF\u8FF0; record \u8BB0\u5F55 \u7EAA\u5F55; translate \u7FFB\u8BD1; pass \u4F20 \u4F20\u5165 \u4F20\u9012; set configure \u8BBE\u7F6E \u8BBE\u5B9A \u8BBE \u8BBE\u4E3A \u5B9A\u4E3A; open \u5F00 \u53D1\u8D77
leave left \u7559 \u7559\u4E0B \u9057\u7559 \u6B8B\u7559 \u7559\u7ED9; query \u67E5\u8BE2; access reach hit \u8BBF\u95EE \u5B58\u53D6; get obtain \u83B7\u53D6 \u53D6\u5F97; load \u52A0\u8F7D \u8F7D\u5165; render \u6E32\u67D3
optimize optimise optimization \u4F18\u5316 \u6700\u4F73\u5316; improve enhance improvement \u6539\u8FDB \u63D0\u5347 \u63D0\u9AD8 \u6539\u5584 \u589E\u5F3A; consider think_about \u8003\u8651 \u601D\u8003
understand \u7406\u89E3 \u4E86\u89E3; analyze analyse analysis \u5206\u6790; design \u8BBE\u8BA1; plan \u8BA1\u5212 \u89C4\u5212; develop development \u5F00\u53D1; debug \u8C03\u8BD5 \u9664\u9519 \u4FA6\u9519
guess \u731C\u6D4B \u731C \u81C6\u6D4B; assume \u5047\u8BBE; wait \u7B49\u5F85; choose select pick \u9009\u62E9; reduce minimize minimise \u51CF\u5C11 \u964D\u4F4E; simplify \u7B80\u5316
cut branch_off \u62C9\u51FA \u5207\u51FA; target \u6307\u5411; sanitize sanitise \u6E05\u6D17; regenerate \u91CD\u65B0\u751F\u6210; mention reference cite \u5F15\u7528 \u63D0\u53CA \u6CE8\u660E; submit \u63D0; mark \u6807\u8BB0 \u6807\u6CE8; clean_up cleanup \u6E05\u7406`,
$p=`
name \u540D\u79F0 \u540D \u540D\u5B57; document \u6587\u6863 \u8BF4\u660E\u6587\u6863; comment \u6CE8\u91CA \u6CE8\u89E3; log \u65E5\u5FD7; test \u7528\u4F8B \u6D4B\u8BD5\u7528\u4F8B; plan \u65B9\u6848; container \u5BB9\u5668; report \u62A5\u544A; step \u6B65\u9AA4
code source source_code codebase \u4EE3\u7801 \u7A0B\u5F0F\u7801 \u6E90\u7801 \u6E90\u4EE3\u7801 \u539F\u59CB\u7801 \u7F16\u7801 \u7A0B\u5F0F; file filename \u6587\u4EF6 \u6863\u6848 \u6863; folder directory dir \u76EE\u5F55 \u6587\u4EF6\u5939 \u8D44\u6599\u5939
repository repo \u4ED3\u5E93 \u4EE3\u7801\u5E93 \u50A8\u5B58\u5E93 \u7248\u672C\u5E93; project \u9879\u76EE \u4E13\u6848 \u5DE5\u7A0B; package \u5305 \u5957\u4EF6; module \u6A21\u5757 \u6A21\u7EC4; library lib \u5E93 \u51FD\u5F0F\u5E93 \u7C7B\u5E93
dependency dep \u4F9D\u8D56 \u4F9D\u8D56\u9879 \u76F8\u4F9D \u76F8\u4F9D\u6027 \u4F9D\u8D56\u5305 \u76F8\u4F9D\u5957\u4EF6; package_manager \u5305\u7BA1\u7406\u5668 \u5305\u7BA1\u7406 \u5305\u7BA1\u7406\u5DE5\u5177 \u5957\u4EF6\u7BA1\u7406\u5668 \u5957\u4EF6\u7BA1\u7406 \u5957\u4EF6\u7BA1\u7406\u5DE5\u5177; lockfile lock_file \u9501\u6587\u4EF6
function func \u51FD\u6570 \u51FD\u5F0F; method \u65B9\u6CD5; class \u7C7B \u7C7B\u522B; variable var \u53D8\u91CF \u53D8\u6570; constant \u5E38\u91CF \u5E38\u6570; parameter param argument arg \u53C2\u6570
component \u7EC4\u4EF6 \u5143\u4EF6; hook \u94A9\u5B50; interface \u63A5\u53E3 \u4ECB\u9762; type \u7C7B\u578B \u578B\u522B; enum enumeration \u679A\u4E3E \u5217\u4E3E; field \u5B57\u6BB5 \u680F\u4F4D; column \u5217; table \u8868 \u6570\u636E\u8868 \u8D44\u6599\u8868
property \u5C5E\u6027; identifier \u6807\u8BC6\u7B26 \u8BC6\u522B\u5B57; string \u5B57\u7B26\u4E32 \u5B57\u4E32; statement \u8BED\u53E5 \u9648\u8FF0\u5F0F; loop \u5FAA\u73AF \u56DE\u5708; line \u884C; end \u672B\u5C3E \u7ED3\u5C3E \u884C\u5C3E \u53E5\u672B; character char \u5B57\u7B26 \u5B57\u5143 \u5B57
type_annotation type_hint type_annotate \u7C7B\u578B\u6CE8\u89E3 \u7C7B\u578B\u6807\u6CE8 \u7C7B\u578B\u63D0\u793A \u578B\u522B\u6CE8\u8BB0 \u578B\u522B\u63D0\u793A; optional_chaining \u53EF\u9009\u94FE; decorator \u88C5\u9970\u5668; barrel_file barrel_export barrel \u6876\u6587\u4EF6; docstring doc_comment \u6587\u6863\u5B57\u7B26\u4E32 \u6587\u6863\u6CE8\u91CA; error exception failure \
\u9519\u8BEF \u5F02\u5E38; bug defect \u7F3A\u9677
fail \u5931\u8D25; warning \u8B66\u544A; message msg \u4FE1\u606F \u6D88\u606F \u8BAF\u606F; subject title headline \u6807\u9898 \u4E3B\u9898\u884C; body \u6B63\u6587; description \u7B80\u4ECB; summary recap summarize summarise \u603B\u7ED3 \u6458\u8981 \u5C0F\u7ED3
branch \u5206\u652F; pr pull_request merge_request mr \u5408\u5E76\u8BF7\u6C42 \u62C9\u53D6\u8BF7\u6C42; issue ticket \u5DE5\u5355; tag \u6807\u7B7E; version \u7248\u672C; changelog change_log \u66F4\u65B0\u65E5\u5FD7 \u53D8\u66F4\u65E5\u5FD7
main \u4E3B\u5206\u652F \u4E3B\u5E72; feature \u529F\u80FD \u7279\u6027; hotfix \u7D27\u6025\u4FEE\u590D \u70ED\u4FEE\u590D; ci pipeline continuous_integration \u6D41\u6C34\u7EBF \u6301\u7EED\u96C6\u6210; production prod \u751F\u4EA7 \u751F\u4EA7\u73AF\u5883 \u7EBF\u4E0A \u6B63\u5F0F\u73AF\u5883
staging \u9884\u53D1 \u9884\u53D1\u5E03; local \u672C\u5730 \u672C\u673A; remote \u8FDC\u7A0B \u8FDC\u7AEF; environment env \u73AF\u5883; environment_variable env_var env_variable \u73AF\u5883\u53D8\u91CF \u73AF\u5883\u53D8\u6570
config configuration setting \u914D\u7F6E \u7EC4\u6001; secret credential \u5BC6\u94A5 \u91D1\u94A5 \u51ED\u636E \u51ED\u8BC1 \u79D8\u94A5 \u673A\u5BC6; password \u5BC6\u7801; token \u4EE4\u724C \u6743\u6756; sensitive \u654F\u611F
database db \u6570\u636E\u5E93 \u8D44\u6599\u5E93; migration \u8FC1\u79FB; transaction \u4E8B\u52A1 \u4EA4\u6613; data \u6570\u636E \u8D44\u6599; schema; index \u7D22\u5F15; model \u6A21\u578B; entity \u5B9E\u4F53; object \u5BF9\u8C61 \u7269\u4EF6
server \u670D\u52A1\u5668 \u4F3A\u670D\u5668; client \u5BA2\u6237\u7AEF \u7528\u6237\u7AEF; service \u670D\u52A1; controller \u63A7\u5236\u5668; endpoint \u7AEF\u70B9; route \u8DEF\u7531; request \u8BF7\u6C42; response \u54CD\u5E94
frontend front_end \u524D\u7AEF; backend back_end \u540E\u7AEF \u670D\u52A1\u7AEF; mobile \u79FB\u52A8\u7AEF; browser \u6D4F\u89C8\u5668; page screen \u9875\u9762; ui \u754C\u9762; style \u6837\u5F0F \u98CE\u683C; color colour \u989C\u8272 \u8272\u503C
theme \u4E3B\u9898; icon \u56FE\u6807 \u56FE\u793A; image \u56FE\u7247 \u955C\u50CF; text \u6587\u672C \u6587\u6848 \u6587\u5B57; state \u72B6\u6001; script \u811A\u672C \u6307\u4EE4\u7801; command \u547D\u4EE4 \u6307\u4EE4; tool \u5DE5\u5177; framework \u6846\u67B6; runner
unit \u5355\u5143; unit_test \u5355\u5143\u6D4B\u8BD5 \u5355\u6D4B; integration \u96C6\u6210 \u6574\u5408; e2e end_to_end \u7AEF\u5230\u7AEF \u7AEF\u5BF9\u7AEF; snapshot \u5FEB\u7167; regression \u56DE\u5F52; coverage \u8986\u76D6\u7387 \u6DB5\u76D6\u7387; suite
user human \u7528\u6237 \u4F7F\u7528\u8005; task \u4EFB\u52A1; requirement \u9700\u6C42; business \u4E1A\u52A1; logic \u903B\u8F91; layer \u5C42; input \u8F93\u5165; result \u7ED3\u679C; value \u503C; path \u8DEF\u5F84
time \u65F6\u95F4; timestamp \u65F6\u95F4\u6233; date \u65E5\u671F; timeout time_out \u8D85\u65F6 \u8D85\u65F6\u65F6\u95F4 \u903E\u65F6; port \u7AEF\u53E3 \u57E0 \u8FDE\u63A5\u57E0; % percent; mode \u6A21\u5F0F; another other \u5176\u4ED6 \u5176\u5B83; second sec \u79D2 \u79D2\u949F; minute \u5206\u949F; hour \u5C0F\u65F6; day \u5929; week \u5468; ms millisecond \u6BEB\u79D2; expire expi\
ry expiration ttl \u8FC7\u671F \u6709\u6548\u671F \u8FC7\u671F\u65F6\u95F4; network \u7F51\u7EDC \u7F51\u8DEF; money amount \u91D1\u989D
new \u65B0; existing established \u73B0\u6709 \u5DF2\u6709 \u65E2\u6709; public exported \u516C\u5171 \u516C\u5F00; private \u79C1\u6709; internal \u5185\u90E8; external \u5916\u90E8; third_party \u7B2C\u4E09\u65B9; global \u5168\u5C40 \u5168\u57DF; shared \u5171\u4EAB \u516C\u7528 \u5171\u7528
direct straight \u76F4\u63A5; manual by_hand hand \u624B\u52A8 \u624B\u5DE5; automatic auto yourself on_your_own unprompted \u81EA\u52A8 \u81EA\u5DF1 \u81EA\u884C \u4E3B\u52A8 \u64C5\u81EA \u79C1\u81EA; unused \u4E0D\u518D\u4F7F\u7528 \u672A\u4F7F\u7528 \u65E0\u7528 \u6CA1\u7528; unrelated \u65E0\u5173; temporary temp \u4E34\u65F6 \u6682\u5B58
async asynchronous \u5F02\u6B65 \u975E\u540C\u6B65; synchronous sync \u540C\u6B65; blocking \u963B\u585E; relative \u76F8\u5BF9; absolute \u7EDD\u5BF9\u8DEF\u5F84; raw \u539F\u751F \u88F8; inline \u5185\u8054 \u884C\u5185; nested nesting \u5D4C\u5957 \u5DE2\u72B6
unclear ambiguous unsure uncertain in_doubt \u4E0D\u6E05\u695A \u4E0D\u786E\u5B9A \u4E0D\u660E\u786E \u542B\u7CCA \u6A21\u7CCA \u62FF\u4E0D\u51C6 \u6B67\u4E49 \u7591\u95EE \u6709\u7591\u95EE; unnecessary needless \u4E0D\u5FC5\u8981 \u591A\u4F59; different \u4E0D\u540C; special \u7279\u522B \u7279\u6B8A
before prior_to ahead_of \u524D \u4E4B\u524D \u4EE5\u524D; after afterwards afterward \u540E \u4E4B\u540E \u4EE5\u540E; first; entire whole full \u5B8C\u6574 \u5168\u91CF \u6574\u4E2A; exact \u7CBE\u786E \u786E\u5207
backward_compatible backwards_compatible backward_compatibility backwards_compatibility \u5411\u540E\u517C\u5BB9 \u5411\u4E0B\u517C\u5BB9 \u5411\u540E\u76F8\u5BB9 \u5411\u4E0B\u76F8\u5BB9
breaking \u7834\u574F\u6027; emoji \u8868\u60C5 \u8868\u60C5\u7B26\u53F7; early_return return_early guard_clause \u63D0\u524D\u8FD4\u56DE \u536B\u8BED\u53E5; magic_number \u9B54\u6CD5\u6570\u5B57 \u9B54\u6CD5\u503C \u9B54\u672F\u6570\u5B57
composition \u7EC4\u5408; inheritance \u7EE7\u627F; functional \u51FD\u6570\u5F0F \u51FD\u5F0F\u5F0F; immutable \u4E0D\u53EF\u53D8; mutable \u53EF\u53D8; pure \u7EAF; strict \u4E25\u683C; alias \u522B\u540D; small tiny \u5C0F
length width long wide \u957F\u5EA6 \u5BBD\u5EA6; line_length line_width \u884C\u5BBD \u884C\u957F \u5355\u884C \u6BCF\u884C \u4E00\u884C; space \u7A7A\u683C \u7A7A\u767D; tab \u5236\u8868\u7B26; semicolon \u5206\u53F7; trailing_comma \u5C3E\u9017\u53F7 \u5C3E\u968F\u9017\u53F7
single_quote \u5355\u5F15\u53F7; double_quote \u53CC\u5F15\u53F7; quote \u5F15\u53F7; default_export export_default \u9ED8\u8BA4\u5BFC\u51FA \u9884\u8BBE\u5BFC\u51FA \u9884\u8BBE\u6C47\u51FA; named_export \u5177\u540D\u5BFC\u51FA \u547D\u540D\u5BFC\u51FA \u5177\u540D\u6C47\u51FA
merge_commit \u5408\u5E76\u63D0\u4EA4; conventional_commit \u7EA6\u5B9A\u5F0F\u63D0\u4EA4; imperative \u7948\u4F7F \u7948\u4F7F\u53E5; past_tense \u8FC7\u53BB\u5F0F; language \u8BED\u8A00; prefix \u524D\u7F00; suffix \u540E\u7F00
camel_case camelcase lower_camel_case lowercamelcase \u5C0F\u9A7C\u5CF0 \u9A7C\u5CF0 \u9A7C\u5CF0\u5F0F; pascal_case pascalcase upper_camel_case uppercamelcase \u5927\u9A7C\u5CF0 \u5E15\u65AF\u5361
snake_case snakecase \u86C7\u5F62 \u4E0B\u5212\u7EBF \u5E95\u7EBF; kebab_case kebabcase dash_case \u77ED\u6A2A\u7EBF \u8FDE\u5B57\u7B26 \u4E2D\u5212\u7EBF \u70E4\u4E32 \u8FDE\u5B57\u53F7
upper_snake_case screaming_snake_case upper_snake upper_case all_caps constant_case \u5168\u5927\u5199 \u5927\u5199\u4E0B\u5212\u7EBF \u5927\u5199\u86C7\u5F62
chinese simplified_chinese mandarin \u4E2D\u6587 \u7B80\u4F53\u4E2D\u6587 \u6C49\u8BED \u7B80\u4F53 \u6C49\u5B57; traditional_chinese \u7E41\u4F53\u4E2D\u6587 \u6B63\u4F53\u4E2D\u6587 \u7E41\u4F53; english \u82F1\u6587 \u82F1\u8BED; japanese \u65E5\u6587 \u65E5\u8BED
korean \u97E9\u6587 \u97E9\u8BED; german \u5FB7\u8BED \u5FB7\u6587; french \u6CD5\u8BED \u6CD5\u6587; spanish \u897F\u73ED\u7259\u8BED; russian \u4FC4\u8BED; portuguese \u8461\u8404\u7259\u8BED
colocate co_locate beside next_to alongside same_directory same_folder \u65C1 \u540C\u76EE\u5F55 \u540C\u7EA7 \u65C1\u8FB9 \u540C\u4E00\u76EE\u5F55 \u5C31\u8FD1; caret \u63D2\u5165\u7B26; range \u8303\u56F4
tdd test_driven test_first \u6D4B\u8BD5\u9A71\u52A8 \u6D4B\u8BD5\u5148\u884C; node node.js nodejs; java jdk; javascript js; typescript ts; golang go_version; csharp c#; dotnet .net; cpp c++
express express.js; vue vue.js; next.js nextjs; nestjs nest.js; tailwind tailwindcss tailwind_css; postgres postgresql; dayjs day.js; moment moment.js
css_module; styled_component; css_in_js cssinjs; react_query tanstack_query; options_api \u9009\u9879\u5F0F; composition_api \u7EC4\u5408\u5F0F; esm es_module; commonjs cjs
pep_8 pep8; wildcard star \u901A\u914D\u7B26; plaintext plain_text cleartext \u660E\u6587; date_fns; mybatis_plus; lucide_react; font_awesome; react_hook_form; rtk_query; app_router; pages_router; async_std; spring_boot sprin\
gboot
github_actions; gitlab_ci; american_english; british_english; us_english; uk_english; restful rest_api; injection \u6CE8\u5165; constructor \u6784\u9020\u5668 \u6784\u9020\u51FD\u6570 \u5EFA\u6784\u5B50
same_line \u540C\u4E00\u884C \u4E0D\u6362\u884C; own_line new_line next_line \u53E6\u8D77\u4E00\u884C \u5355\u72EC\u4E00\u884C \u72EC\u5360\u4E00\u884C; brace \u5927\u62EC\u53F7 \u82B1\u62EC\u53F7; singular \u5355\u6570; plural \u590D\u6570
soft_delete soft_deletion logical_delete \u903B\u8F91\u5220\u9664 \u8F6F\u5220\u9664; hard_delete hard_deletion physical_delete \u7269\u7406\u5220\u9664 \u786C\u5220\u9664
primary_key \u4E3B\u952E; foreign_key \u5916\u952E; auto_increment autoincrement \u81EA\u589E; snowflake \u96EA\u82B1; integer int \u6574\u6570 \u6574\u578B; float floating_point \u6D6E\u70B9 \u6D6E\u70B9\u6570
parallel concurrently \u5E76\u884C \u5E73\u884C; serial sequential \u4E32\u884C \u4F9D\u5E8F; arrow_function \u7BAD\u5934\u51FD\u6570 \u7BAD\u5934\u51FD\u5F0F; function_declaration function_keyword \u51FD\u6570\u58F0\u660E
user_facing user_visible \u9762\u5411\u7528\u6237 \u7528\u6237\u53EF\u89C1; dead_code \u6B7B\u4EE3\u7801; root_cause \u6839\u56E0 \u6839\u672C\u539F\u56E0; cursor \u6E38\u6807; upload \u4E0A\u4F20; download \u4E0B\u8F7D; silent \u9759\u9ED8
ant_design antd; material_ui mui; element_plus; google_style; numpy_style; local_time \u672C\u5730\u65F6\u95F4; yaml yml; markdown md; shell bash; macos mac
working_tree working_directory worktree \u5DE5\u4F5C\u533A; commented_out \u6CE8\u91CA\u6389; machine_readable; human_readable; application app \u5E94\u7528 \u5E94\u7528\u7A0B\u5E8F; performance \u6027\u80FD \u6548\u80FD; security \u5B89\u5168 \u5B89\u5168\u6027; level \u7EA7\u522B; distinguish \u533A\u522B \u8BC6\u522B \u5206\u522B \u8FA8\u522B; indivi\
dual \u4E2A\u522B
2 two \u4E24 \u4E8C; 3 three \u4E09; 4 four \u56DB; 5 five \u4E94; 6 six \u516D; 7 seven \u4E03; 8 eight \u516B; 9 nine \u4E5D; 10 ten \u5341; 12 twelve \u5341\u4E8C; 20 twenty \u4E8C\u5341; one single \u4E00 \u5355 \u5355\u4E00`,
Rp=`\u5B9A\u65F6 \u5B9E\u65F6 \u5373\u65F6 \u8FC7\u65F6 \u5E73\u65F6 \u6309\u65F6 \u5EF6\u65F6 \u9650\u65F6 \u8BA1\u65F6 \u6709\u65F6 \u6B21 \u6B21\u6570 \u6570\u91CF \u4E2A\u6570 \u5927\u5C0F \u5373\u53EF \u6DF1\u5EA6 \u5C42\u7EA7 \u5C42\u6570 \u8017\u65F6 \u8FD0\u884C\u65F6 \u65F6\u533A \u65F6\u5E8F \u65F6\u957F \u65F6\u673A \u968F\u65F6 \u6682\u65F6 \u5F53\u524D \u63D0\u524D \u524D\u7F6E \u524D\u63D0 \u524D\u53F0 \u540E\u53F0 \u6700\u540E \u540E\u7EED \u524D\u540E \u540E\u8005 \u524D\u8005 \u4E0D\u65AD \u4E0D\u4EC5
  \u4E0D\u7BA1 \u4E0D\u8BBA \u65E0\u8BBA \u4E0D\u8DB3 \u4E0D\u53D8 \u4E0D\u7136 \u4E0D\u9519 \u4E0D\u5C11 \u4E0D\u7B49 \u4E0D\u6B62 \u4E0D\u826F \u4E0D\u5F53 \u522B\u4EBA \u522B\u7684 \u6027\u522B \u544A\u522B \u5DEE\u522B \u4E3B\u8981 \u6B21\u8981 \u8981\u7D20 \u9700\u6C42 \u7528\u6CD5 \u7528\u9014 \u4F5C\u7528 \u901A\u7528 \u4FE1\u7528 \u8D39\u7528 \u7528\u91CF \u4E2D\u95F4\u4EF6
  \u4E2D\u5FC3 \u4E2D\u65AD \u4E0A\u4F20 \u4E0B\u8F7D \u4E0A\u6E38 \u4E0B\u6E38 \u4E0A\u5C42 \u4E0B\u5C42 \u5185\u7F6E \u5185\u90E8 \u5BF9\u6BD4 \u5BF9\u9F50 \u5BF9\u5916 \u5BF9\u79F0 \u4E3A\u7A7A \u53EF\u89C1 \u53EF\u7528 \u53EF\u80FD \u53EF\u89C6\u5316 \u4F1A\u8BDD \u53EA\u8BFB \u672A\u6765 \u672A\u77E5 \u65E0\u6548 \u65E0\u6CD5 \u975E\u6CD5 \u975E\u5E38 \u9002\u914D
  \u7ED1\u5B9A \u9274\u6743 \u6743\u9650 \u5E76\u53D1 \u6301\u4E45\u5C42 \u6301\u4E45\u5316 \u5E8F\u5217\u5316 \u8868\u5355 \u56FE\u8868 \u961F\u5217 \u5206\u9875 \u663E\u793A \u5C55\u793A \u7B80\u77ED \u8BE6\u5C3D \u60C5\u51B5 \u5982\u4F55 \u8BF7\u6C42\u4F53 \u5E94\u7B54 \u9700\u8981\u65F6 \u5220\u9664\u7EBF \u9664\u6CD5 \u6392\u9664 \u89E3\u9664 \u6E05\u5355 \u662F\u5426 \u5F00\u5934 \u7ED3\u5C3E \u52A8\u624B \u989D\u5916 \u5C0F\u5199 \u5927\u5199 \u8BFB\u5199 \u91CD\u5199 \u5199\u6CD5 \u6DF1\u8272 \u6D45\u8272`,
Cp=`accept access act adapt add address adhere adjust adopt aim alert align allow alter amend analyse analyze annotate answer
  append apply approve archive ask assert assess assign assume attach audit author automate await balance base batch be begin belong carry contain live reside
  benchmark bind branch break bring build bump bundle bypass cache call capitalize capture cast catch centralize change check
  choose cite clarify clean clear clone close collect colocate combine comment commit communicate compare compile complete comply
  compose configure confirm conform consider consolidate consult continue convert copy cover create cut debug decide declare
  decouple deduplicate defer define delegate delete deliver deploy deprecate derive describe design develop disable discuss
  display do document double download drop duplicate edit eliminate embed embrace emit emphasize employ enable encapsulate encode
  encrypt end enforce enhance erase escalate escape establish evaluate exclude execute exercise expect explain explore export
  expose express extend extract fail fetch fill filter find finish fix flag focus follow force fork format gate gather generate
  get give go group guard guess handle hardcode hash hide highlight honor identify ignore implement import improve include
  indent inject inline insert inspect install introduce invent investigate invoke isolate iterate justify keep know label land
  launch lead learn leave let leverage link lint list load lock log look maintain make manage map mark match maximize measure
  mention merge migrate minimise minimize mirror mix mock model modify monitor move mutate name nest normalize notify obey obtain
  offer omit open optimise optimize order organise organize override overwrite parse pass patch pause pay perform persist pick
  pin place plan point practice prefix prepare present preserve prevent print prioritise prioritize proceed produce profile
  promote propagate propose protect provide publish pull push put query quote raise reach read rebase rebuild record redact
  reduce refactor refer reference reformat refresh regenerate register reject release rely remove rename render repair repeat
  replace reply report reproduce request require rerun reserve reset resolve respect respond restart restore restrict retain
  retry return reuse revert review rewrite rotate run sanitize save scan scope search seek select send separate serialize set
  share ship show sign simplify skip solve sort speak specify spell split squash stage start state stay stick stop store strip
  strive structure stub style submit suggest summarize suppress surface swallow switch sync tag take talk target tell terminate
  test think throw touch trace track transform translate treat trigger trim trust try turn type understand update upgrade upload
  use utilise utilize validate value verify wait warn watch weigh work wrap write`;var ie=t=>t.split(/\s+/).filter(Boolean),ce=t=>t>="\u3400"&&t<"\uA000",Ip=t=>t.split("_").map(Qt),Ln=Te(()=>{let t=new Set(ie(Cp)),e={exact:new Map,stems:new Map,phrases:new Map,longest:new Map,verbs:t,
verbStems:new Set([...t].map(Qt))};for(let[n,r]of Object.entries(qo))for(let s of ie(r))Qo(e,s,{term:s,role:n});for(let n of[Pl,$p])for(let r of n.split(/[;\n]/).map(ie)){let s=r[0]??"";for(let o of r)
Qo(e,o,n===Pl?{term:s,verb:!0}:{term:s})}for(let n of ie(Es))(ce(n)||n.includes("_"))&&Qo(e,n,{term:n,verb:!0});for(let n of ie([Rp,Ss,As,Yo,Zo,Jo,Ko,zo,Vo].join(" ")))(ce(n)||n.includes("_"))&&Qo(e,n,
{term:n});for(let n of e.phrases.values())n.sort((r,s)=>s.rest.length-r.rest.length);return e});function Qo({exact:t,stems:e,phrases:n,longest:r},s,o){if(ce(s)&&r.set(s.charAt(0),Math.max(s.length,r.get(
s.charAt(0))??0)),ce(s)||o.role&&!s.includes("_")){t.has(s)||t.set(s,o);return}let i=Ip(s);e.has(i.join("_"))||(e.set(i.join("_"),o),i.length>1&&T(n,i[0]??"",()=>[]).push({rest:i.slice(1),entry:o}))}function Mn(t){
let{exact:e,stems:n}=Ln();return e.get(t)??n.get(Ip(t).join("_"))}var Le=t=>Mn(t)?.term??Qt(t),G=t=>Te(()=>new Set(ie(t).map(Le)));var nS={language:`javascript=typescript=node=jsx=tsx=react=vue python=django=fastapi golang rust java=kotlin csharp=dotnet cpp ruby php
    swift dart=flutter scala elixir lua shell powershell sql html css=scss yaml json toml xml markdown makefile dockerfile terraform`,side:"frontend=web=ui=client=browser backend=server mobile=ios=and\
roid desktop=electron cli",level:"unit=unit_test integration e2e=browser=acceptance smoke benchmark",system:"windows linux macos",stage:"local ci production staging docker=container",branch:"feature h\
otfix release"},Lp=Te(()=>{let t=new Map;for(let[e,n]of Object.entries(nS))for(let r of ie(n).map(s=>s.split("=")))for(let s of r.map(Le))t.set(s,[...t.get(s)??[],`${e}:${r[0]}`]);return t}),Os=({term:t})=>Lp().
get(t)??[];function Xe(t,e){let n=t;for(let{term:r,word:s}of e){let o=s!=="stage"&&Lp().get(r);o&&(n=N([...n,...o]))}return n}var rS=t=>t.slice(0,t.indexOf(":")+1);function Nn(t,e){return t.some(n=>{let r=rS(
n),s=e.filter(o=>o.startsWith(r));return s.length>0&&!s.some(o=>t.includes(o))})}var Mp=(t,e)=>t.some(n=>/^(?:stage|branch|system):(?!local|feature)/.test(n)&&!e.includes(n));var sS=G("ask approve"),Np=G("ask approve request tell told instruct user \u660E\u786E"),oS=G("unused commented_out dead_code"),iS=G("ask approve user get check first wait stop explicit seek request m\
aintainer \u660E\u786E"),Fl=({term:t,word:e})=>sS().has(t)||e==="confirm"||e==="\u786E\u8BA4",Je=t=>t.some(e=>Np().has(e.term)||Fl(e));function Dp(t){let{words:e,when:n,negative:r,verb:s}=t,[o]=r||!t.
marks.has("only")?[]:n.filter(({term:p})=>Np().has(p));if(s?.term==="delete"&&!r&&n.length===0&&e.some(({term:p})=>oS().has(p)))return{...t,negative:!0,verb:void 0,words:e.filter(p=>p!==s)};if(o)return{
...t,negative:!0,when:[],unless:[o]};if(r||t.mood==="fragment"||!e.some(p=>p.term==="skip"||p.term==="leave"||Fl(p)))return t;if(s?.term==="skip"&&s.word!=="bypass")return{...t,negative:!0,verb:void 0,
words:e.filter(p=>p!==s)};let i=(p,m)=>({...t,mood:"order",negative:!0,verb:p.find(h=>h.verb),words:p,where:[],when:[],unless:[m]}),a=e.findIndex(({term:p})=>p==="user"),l=e.find(({term:p})=>p==="leav\
e");if(l&&a!==-1&&(s===l?a===e.length-1:e[a-1]===l))return i(e.slice(0,a).filter(p=>p!==l),{...l,term:"ask"});let u=e.find(Fl),f=n.filter(({term:p})=>p!=="before");return u&&e.every(({term:p})=>iS().has(
p))&&f.length>0&&f.length<n.length?i(f,u):t}var jl=G("use make run do keep put call follow get give set need apply leave carry contain take hold find come require \u6253 \u51FA\u73B0 \u63A5\u53D7"),ei=G(`delete replace split search check flag f\
ix reduce refactor report reject document migrate
  convert translate upgrade downgrade switch review detect clean_up rewrite disable ignore read look watch warn eliminate extract
  rename move revert prevent audit scan identify explain justify mark consider \u66FF\u6362 \u6539\u4E3A \u6539\u6210 \u8FC1\u79FB`),aS=G(`code git direct first yourself project repository statement i\
nstance usage pattern thing away free
  actual new silent proactively \u5373\u53EF \u60C5\u51B5 \u5185\u5BB9 \u672C\u6B21 \u65F6\u5019 \u95EE\u9898 \u5F53\u524D \u7ACB\u5373`),ti=t=>t.some(({term:e},n)=>/^(?:main|master|develop|trunk)$/.test(
e)&&t[n+1]?.term==="branch"),De=t=>t.kind!=="code"&&(jl().has(t.term)||aS().has(t.term));function Be(t){let e=[];for(let n of t)!De(n)&&!e.includes(n.term)&&e.push(n.term);return e}var de=(t,e)=>t.every(
n=>e.includes(n)),$e=(t,e)=>t.length===e.length&&de(t,e),mt=(t,e)=>t.some(n=>e.includes(n)),xr=(t,e)=>!de(t,e)&&!de(e,t),_s=(t,e)=>t.length>0&&e.length>0&&!mt(t,e);var lS=new Set("a an the its their your our all any each every \u7684 \u4E00\u4E2A \u4E2A \u6240\u6709 \u4EFB\u4F55".split(" ")),cS=new Set("for of about from against per that who what \u5BF9\u4E8E \u9488\u5BF9 \u7528\u4E8E \u4ECE".
split(" "));function Pp(t,{words:e,verb:n}){let r=[],[s,o,i]=["",0,!1],a=()=>{s!==""&&!i&&r.push(s),s=""};for(let l=0,c=t[0];c&&o<e.length;c=t[++l]){let u=e[o];u?.word===c.word?(o++,(u===n||u.term==="\
use"||u.verb&&ce(u.word)&&t[l-1]?.word!=="\u7684")&&(a(),i=!1),u!==n&&!De(u)&&(s+=s===""?u.term:`+${u.term}`)):o>0&&!lS.has(c.word)&&(a(),c.kind!=="and"&&c.kind!=="comma"&&(i=cS.has(c.word)||c.word===
"to"&&t[l+1]?.verb==="base"))}return a(),r}function Fp(t,{words:e}){let n=o=>!o||o.kind==="stop"||o.kind==="comma",r=Math.max(0,t.findIndex(({word:o})=>o===e[0]?.word)),s=t.findLastIndex(({word:o})=>o===
e.at(-1)?.word)+1;for(;!n(t[r-1]);)r--;for(;!n(t[s]);)s++;return t.slice(r,s)}var jp=`\u4E26\u5E76 \u4F86\u6765 \u4FC2\u7CFB \u500B\u4E2A \u5011\u4EEC \u5074\u4FA7 \u5075\u4FA6 \u5099\u5907 \u50B3\u4F20 \u50BE\u503E \u50C5\u4EC5 \u50F9\u4EF7 \u5118\u5C3D \u512A\u4F18 \u5132\u50A8 \u5167\u5185 \u5169\u4E24 \u518A\u518C \u51CD\u51BB \u5225\u522B \u522A\u5220 \u5247\u5219 \u5275\u521B \u5283\u5212
  \u52D5\u52A8 \u52D9\u52A1 \u52DD\u80DC \u532F\u6C47 \u5340\u533A \u5354\u534F \u53C3\u53C2 \u54E1\u5458 \u554F\u95EE \u555F\u542F \u55AE\u5355 \u55CE\u5417 \u5617\u5C1D \u56B4\u4E25 \u570D\u56F4 \u5716\u56FE \u5718\u56E2 \u57F7\u6267 \u5831\u62A5 \u5834\u573A \u584A\u5757 \u58D3\u538B \u58DE\u574F \u58EF\u58EE \u5920\u591F \u593E\u5939 \u5B78\u5B66 \u5BE6\u5B9E
  \u5BE9\u5BA1 \u5BEB\u5199 \u5BEC\u5BBD \u5C07\u5C06 \u5C08\u4E13 \u5C0B\u5BFB \u5C0D\u5BF9 \u5C0E\u5BFC \u5C64\u5C42 \u5C6C\u5C5E \u5DE2\u5DE2 \u5E33\u5E10 \u5E36\u5E26 \u5E6B\u5E2E \u5E7E\u51E0 \u5EAB\u5E93 \u5EE2\u5E9F \u5F35\u5F20 \u5F37\u5F3A \u5F48\u5F39 \u5F59\u6C47 \u5F8C\u540E \u5F91\u5F84 \u5F9E\u4ECE \u5FA9\u590D \u5FB5\u5F81 \u614B\u6001 \u6163\u60EF
  \u616E\u8651 \u6191\u51ED \u61B6\u5FC6 \u61C9\u5E94 \u6236\u6237 \u62CB\u629B \u6368\u820D \u6383\u626B \u63A1\u91C7 \u63DB\u6362 \u64C7\u62E9 \u64CA\u51FB \u64CB\u6321 \u64DA\u636E \u64EC\u62DF \u64F4\u6269 \u6514\u62E6 \u6557\u8D25 \u6558\u53D9 \u6578\u6570 \u65B7\u65AD \u65BC\u4E8E \u6642\u65F6 \u66AB\u6682 \u66C6\u5386 \u66F8\u4E66 \u6703\u4F1A \u689D\u6761
  \u68C4\u5F03 \u68E7\u6808 \u696D\u4E1A \u6975\u6781 \u69CB\u6784 \u6A23\u6837 \u6A19\u6807 \u6A39\u6811 \u6A5F\u673A \u6A94\u6863 \u6AA2\u68C0 \u6ABB\u69DB \u6B04\u680F \u6B0A\u6743 \u6B78\u5F52 \u6B77\u5386 \u6C7A\u51B3 \u6C92\u6CA1 \u6CC1\u51B5 \u6D29\u6CC4 \u6DE8\u51C0 \u6E1B\u51CF \u6E2C\u6D4B \u6E96\u51C6 \u6E9D\u6C9F \u6EFE\u6EDA \u6EFF\u6EE1 \u6F22\u6C49
  \u6F54\u6D01 \u6FFE\u6EE4 \u700F\u6D4F \u70BA\u4E3A \u7121\u65E0 \u72C0\u72B6 \u7368\u72EC \u7372\u83B7 \u73FE\u73B0 \u74B0\u73AF \u7522\u4EA7 \u756B\u753B \u7570\u5F02 \u7576\u5F53 \u767C\u53D1 \u76E1\u5C3D \u76E3\u76D1 \u78BA\u786E \u78BC\u7801 \u790E\u7840 \u7A31\u79F0 \u7A2E\u79CD \u7A4D\u79EF \u7A69\u7A33 \u7B46\u7B14 \u7BC0\u8282 \u7BC4\u8303 \u7C21\u7B80
  \u7C3D\u7B7E \u7C64\u7B7E \u7D00\u7EAA \u7D04\u7EA6 \u7D05\u7EA2 \u7D14\u7EAF \u7D1A\u7EA7 \u7D30\u7EC6 \u7D42\u7EC8 \u7D44\u7EC4 \u7D50\u7ED3 \u7D55\u7EDD \u7D66\u7ED9 \u7D71\u7EDF \u7D93\u7ECF \u7DAD\u7EF4 \u7DB2\u7F51 \u7DB4\u7F00 \u7DCA\u7D27 \u7DD2\u7EEA \u7DDA\u7EBF \u7DE8\u7F16 \u7DE9\u7F13 \u7DF4\u7EC3 \u7E2E\u7F29 \u7E3D\u603B \u7E54\u7EC7 \u7E5E\u7ED5
  \u7E7C\u7EE7 \u7E8C\u7EED \u7FA9\u4E49 \u7FD2\u4E60 \u806F\u8054 \u8072\u58F0 \u8077\u804C \u812B\u8131 \u8173\u811A \u81E8\u4E34 \u8207\u4E0E \u8209\u4E3E \u820A\u65E7 \u842C\u4E07 \u8457\u7740 \u84CB\u76D6 \u8655\u5904 \u865F\u53F7 \u8853\u672F \u885D\u51B2 \u88DC\u8865 \u88DD\u88C5 \u88E1\u91CC \u88CF\u91CC \u88FD\u5236 \u8907\u590D \u898B\u89C1 \u898F\u89C4
  \u8996\u89C6 \u89BD\u89C8 \u89C0\u89C2 \u89F8\u89E6 \u8A02\u8BA2 \u8A08\u8BA1 \u8A0A\u8BAF \u8A0E\u8BA8 \u8A18\u8BB0 \u8A2A\u8BBF \u8A2D\u8BBE \u8A31\u8BB8 \u8A3A\u8BCA \u8A3B\u6CE8 \u8A55\u8BC4 \u8A5E\u8BCD \u8A62\u8BE2 \u8A66\u8BD5 \u8A71\u8BDD \u8A72\u8BE5 \u8A73\u8BE6 \u8A8C\u5FD7 \u8A8D\u8BA4 \u8A9E\u8BED \u8AA4\u8BEF \u8AAA\u8BF4 \u8ABF\u8C03 \u8AC7\u8C08
  \u8ACB\u8BF7 \u8AD6\u8BBA \u8AEE\u54A8 \u8B1B\u8BB2 \u8B39\u8C28 \u8B49\u8BC1 \u8B58\u8BC6 \u8B6F\u8BD1 \u8B70\u8BAE \u8B77\u62A4 \u8B80\u8BFB \u8B8A\u53D8 \u8B93\u8BA9 \u8CA0\u8D1F \u8CAC\u8D23 \u8CBB\u8D39 \u8CC7\u8D44 \u8CEA\u8D28 \u8CF4\u8D56 \u8DE1\u8FF9 \u8E10\u8DF5 \u8E64\u8E2A \u8F03\u8F83 \u8F09\u8F7D \u8F14\u8F85 \u8F15\u8F7B \u8F2F\u8F91 \u8F38\u8F93
  \u8F49\u8F6C \u8FA6\u529E \u8FF4\u56DE \u9019\u8FD9 \u9023\u8FDE \u9031\u5468 \u9032\u8FDB \u904B\u8FD0 \u904E\u8FC7 \u9054\u8FBE \u9055\u8FDD \u905E\u9012 \u9060\u8FDC \u9069\u9002 \u9072\u8FDF \u9077\u8FC1 \u9078\u9009 \u907A\u9057 \u9084\u8FD8 \u908A\u8FB9 \u908F\u903B \u91CB\u91CA \u91DD\u9488 \u9215\u94AE \u9264\u94A9 \u9304\u5F55 \u932F\u9519 \u9375\u952E
  \u9396\u9501 \u93C8\u94FE \u93E1\u955C \u9418\u949F \u9470\u94A5 \u9577\u957F \u9580\u95E8 \u9589\u95ED \u958B\u5F00 \u9593\u95F4 \u95B1\u9605 \u95BE\u9608 \u95DC\u5173 \u9663\u9635 \u9673\u9648 \u968A\u961F \u968E\u9636 \u969B\u9645 \u96A8\u968F \u96AA\u9669 \u96B1\u9690 \u96D6\u867D \u96D9\u53CC \u96DC\u6742 \u96E2\u79BB \u96E3\u96BE \u96FB\u7535 \u9748\u7075
  \u975C\u9759 \u97D3\u97E9 \u97FF\u54CD \u9801\u9875 \u9805\u9879 \u9806\u987A \u9808\u987B \u9810\u9884 \u9818\u9886 \u982D\u5934 \u983B\u9891 \u984C\u9898 \u984D\u989D \u984F\u989C \u985E\u7C7B \u9867\u987E \u986F\u663E \u98A8\u98CE \u9918\u4F59 \u994B\u9988 \u99DD\u9A7C \u9A45\u9A71 \u9A57\u9A8C \u9A5F\u9AA4 \u9AD4\u4F53 \u9B6F\u9C81 \u9EBC\u4E48 \u9EDE\u70B9
  \u9F4A\u9F50 \u4F48\u5E03 \u4F75\u5E76 \u50B5\u503A \u52F5\u52B1 \u7E6B\u7CFB \u66A2\u7545 \u7D61\u7EDC \u77AD\u4E86 \u773E\u4F17 \u904A\u6E38 \u58F9\u4E00 \u5E79\u5E72 \u4E7E\u5E72 \u7E94\u624D \u96BB\u53EA \u9B06\u677E \u5EE3\u5E7F \u6046\u6052 \u60E1\u6076 \u96F2\u4E91 \u8F2A\u8F6E \u8EDF\u8F6F \u9069\u9002 \u9336\u8868 \u8A6E\u8BE0 \u9935\u5582`;var uS=24,fS=5e4,Gl=new Map,dS=Te(()=>new Intl.Segmenter("zh",{granularity:"word"})),pS=Te(()=>new Map(ie(jp).map(t=>[t.charAt(0),t.charAt(1)]))),Bl=t=>t.replace(/[\u4e00-\u9fff]/g,e=>pS().get(e)??e);
function Wp(t){let e=Bl(t),n=[],r=0;for(let s=0;s<e.length;){let o=mS(e,s);if(o===0&&s-r<uS){s++;continue}n.push(...Bp(e.slice(r,s))),o>0&&n.push(e.slice(s,s+o)),r=s+=o}return n.push(...Bp(e.slice(r))),
n}function mS(t,e){let n=Gp(t,e);if(n===0)return 0;let r=t[e]==="\u4E0D"&&n===2&&!/^.[要得可应该能用必再]/.test(t.slice(e,e+2));return Gp(t,e+1)>(r?1:n)?0:n}function Gp(t,e){let{exact:n,longest:r}=Ln();
for(let s=Math.min(r.get(t.charAt(e))??0,t.length-e);s>1;s--)if(n.has(t.slice(e,e+s)))return s;return 0}function Bp(t){return t.length<2?t===""?[]:[t]:(Gl.size>fS&&Gl.clear(),T(Gl,t,()=>hS(t)))}function hS(t){
let{exact:e}=Ln();return Array.from(dS().segment(t),({segment:n})=>n).flatMap(n=>{let r=n.split("");return r.every(s=>e.has(s))?r:[n]})}var gS=/`[^`]+`|https?:\/\/[!-~]+|[\u3400-\u9fff]+|[.@~/*]{0,3}[A-Za-z\d\u00c0-\u1fff\u3040-\u30ff\uac00-\ud7af][\w\u00c0-\u1fff\u3040-\u30ff\uac00-\ud7af'’./*@#+%-]*|[<>]=|->|=>|--|[^\s\ufe0f]/gu,yS=[
["comma",",\uFF0C"],["stop",";\uFF1B\u3002!\uFF01?\uFF1F\u2014\u2013-|\u2192"],["colon",":\uFF1A"],["open","(\uFF08"],["close",")\uFF09"],["quote",'"\u201C\u201D\u300C\u300D\u300E\u300F'],["tick","\u2705\u2713\u2714\
\u2611\u{1F44D}"],["cross","\u274C\u2717\u2718\u2716\u{1F6AB}\u26D4\u274E\u{1F44E}"]],bS=/^v?(\d+(?:\.\d+)*)(?:\.x)?(%?)(\+?)([a-z]{0,5})$/,wS=/[._/*@#]|^[a-z]+[A-Z]/,xS=/^(?!(?:src|lib|apps?|packages|tests?|docs|bin|cmd|pkg)\/)[A-Za-z]{2,}(?:\/[A-Za-z]{2,})+$/,
kS=new Set(["non","\u975E","\u672A","\u65E0"]),vS=5e4,Hp=new Map,ni=new Map,pe=({kind:t})=>t==="word"||t==="code"||t==="number";function Et(t){if(ni.size>vS)for(let n of[ni,Hp])n.clear();let e=[];for(let n of t.
match(gS)??[]){let r=ni.get(n);r||ni.set(n,r=SS(n));for(let s of r)e.push(s)}return ES(e)}function At(t,e,n=e){return{kind:t,term:e,word:n,stem:n,verb:void 0,capital:!1}}function SS(t){if(t.length>2&&
t.startsWith("`"))return[Up(t.slice(1,-1))];if(ce(t))return Wp(t).map(n=>T(Hp,n,()=>AS(n)));if(/[\p{L}\d]/u.test(t))return qp(t);let e=Mn(t)?.role??yS.find(([,n])=>n.includes(t))?.[0];return e?[At(e,t)]:
t==="->"||t==="=>"||t==="--"?[At("stop",t)]:[]}function Up(t){let e=t.replace(new RegExp("\\p{Cc}","gu"),"").trim().toLowerCase(),n=e.replace(/^\.\/|(?<=.)(?:\/\*{0,2}|\(\))$/g,""),r=n.length<30?Mn(n.
replace(/[ -]{1,3}/g,"_")):void 0;return/^[a-z]+(?<!case)$/.test(n)?At("code",r&&Qt(r.term)===Qt(n)?r.term:Qt(n),e):At("code",r&&!r.role?r.term:n,e)}function AS(t){let e=Mn(t);return{...At(Wl(e),e?.term??
t,t),verb:e?.verb&&"base"}}var Wl=t=>t?.role??(t&&/^\d+$/.test(t.term)?"number":"word");function qp(t){let e=t.length;for(;".'\u2019-".includes(t.charAt(e-1));)e--;let n=t.slice(0,e).replaceAll("\u2019",
"'"),r=n.toLowerCase();if(r.length>80)return[At("code",r)];let s=bS.exec(r);if(s){let[,o="",i,a,l]=s,c=[i&&At("word","%"),a&&At("least","+"),l&&Ts(l)];return[At("number",o),...c.filter(u=>typeof u=="o\
bject")]}return Mn(r)?[Ts(n)]:xS.test(n)?n.split("/").flatMap((o,i)=>i?[At("and","/"),Ts(o)]:[Ts(o)]):wS.test(n)?[Up(n)]:n.includes("-")?n.split("-").filter(Boolean).flatMap(qp):[Ts(n.replace(/'s$/i,""))]}
function Ts(t){let{verbs:e,verbStems:n}=Ln(),r=t.toLowerCase(),[s,o]=[Mn(r),Qt(r)],i=e.has(r)?"base":n.has(o)&&!r.endsWith("ly")?"inflected":void 0;return{kind:Wl(s),term:s?.term??o,word:r,stem:o,verb:i,
capital:r!==t}}function ES(t){let{phrases:e}=Ln(),n=[];for(let r=0,s=t[0];s;s=t[++r]){let o=t[r+1],i=o&&e.get(s.stem)?.find(({rest:a})=>OS(t,r+1,a));if(i){let a=[s.word,...i.rest].join("_"),l=i.entry.
verb&&(s.verb??"base");n.push({...s,kind:Wl(i.entry),term:i.entry.term,word:a,verb:l}),r+=i.rest.length}else o?.kind==="word"&&kS.has(s.word)?(n.push(At("word",`non-${o.term}`)),r++):s.word==="go"&&s.
capital&&(r>0||!o||!/^[a-z]/.test(o.word))?n.push({...s,term:"golang",verb:void 0}):n.push(s)}return n}var OS=(t,e,n)=>n.every((r,s)=>t[e+s]?.stem===r&&t[e+s]?.kind!=="code");var Hl={stance:"plain",exhibit:!1,hedged:!1,facets:[],section:[],parts:[],lead:[]},ri=12,Vp=G(Ep),[_S,TS,Kp]=[G(zo),G(Ko),G(Vo)],kr=t=>t.filter(e=>pe(e)&&e.kind!=="number"&&!TS().has(e.term)).map(Xp),
$s=t=>kr(t).filter(e=>!Vp().has(e)),Xp=({term:t})=>t;function Rs(t){if(t.findLast(({kind:a})=>a!=="colon")?.word==="to_avoid")return"forbidden";let e=t.findLastIndex(Mt),n=t.some(({kind:a,term:l})=>a===
"cross"||Kp().has(l));if(e===-1&&!n)return t.some(({kind:l})=>l==="must"||l==="should"||l==="tick")||/^(?:do|dos|always)$/.test(t[0]?.word??"")?"ordered":"plain";let r=t[e];if(t.some(({kind:a,word:l})=>a===
"and"||a==="tick"||l==="vs")||r?.kind==="needless")return"doubtful";if(!r)return"forbidden";let o=kr(t.slice(e+1)).length,i=t.some(({word:a})=>/^(?:following|these|below|以下|下列|如下)$/.test(a));
return o===0||i||r.kind==="banned"?"forbidden":"doubtful"}function zp(t,e,n){let r=Rs(e),s=t.stance==="forbidden"&&n==="lead"&&kr(e).length>2,o=kr(e).filter(u=>!Kp().has(u)),i={...t,stance:r!=="plain"?
r:s?"doubtful":t.stance,exhibit:t.exhibit||n!=="title"&&RS(e),hedged:t.hedged||$S(e)||e.some(({kind:u})=>u==="unless"||u==="usually"||u==="may"),facets:Xe(t.facets,e)};if(n==="title")return r==="doubt\
ful"?{...i,stance:"plain"}:i;if(n==="lead")return{...i,lead:[...t.lead,...o].slice(-ri)};let a=e.filter(({kind:u},f)=>u==="number"&&f>0),l=/^(?:if|when|如果|若)$/.test(e[0]?.word??"")&&e[1]?.word!==
"to",c=o.some(u=>!Vp().has(u));return{...i,lead:l?[...t.lead,...o].slice(-ri):t.lead,section:[...t.section,...o].slice(-ri),parts:c?[...t.parts,...o,...a.map(Xp)].slice(-ri):t.parts}}var $S=([t,e])=>t?.
word==="exceptions"&&(!e||e.kind==="colon"||e.word==="to");function RS(t){if(t.at(-2)?.kind==="example"||t.at(-1)?.kind==="example")return!0;let e=t.filter(pe);return e.some(({term:n,word:r})=>/^(?:examples?|示例|反例)$/.
test(r)||e.length<3&&_S().has(n))}function Jp(t){let{headings:e,passages:n}=t,r=[];for(let{text:i,depth:a,parent:l}of e){let c=a===1&&r.length===0?"title":"section";r.push(zp(r[l]??Hl,Et(i.slice(0,200)),
c))}let s=[],o=new Map;for(let i of n){let a=CS(i,n),l=()=>zp(s[a]??Hl,Et(IS(n[a]?.text??"")),"lead");s.push(a===-1?r[i.heading]??Hl:T(o,a,l))}return s}function CS({leadIn:t,parent:e},n){let r=n[t];return r&&
(/[:：]$/.test(r.text)||r.text.length<40&&!/^@|[.。]$/.test(r.text))?t:e}var IS=t=>t.slice(-200).split(/(?<=[.。])\s*(?=[A-Z\u4e00-\u9fff])/).at(-1)??"";var Ul=gr({statement:0,negative:!1,terms:[],verb:"",subject:[],objects:[],where:[],when:[],over:[],lenient:!1,named:!1,from:!1,absolute:!1,onRequest:!1,facets:[],section:[]}),LS=10,Yp=({word:t})=>t===
"belong"||t==="belongs"||t==="go"||t==="goes",MS=G(`commit push force_push rebase merge amend squash deploy release mock refactor test guess
  retry build comment summary hardcode throw panic lint format`),Zp=G("make put record update store document append list"),NS=/^(?:just|simply|merely|there|th(?:is|ese|ose)|such|what|again|yet|too|own|to_make|[这那此该].?)$/,
si=new Set(["manual","direct","automatic"]);function Qp(t,e,n){let{index:r,setting:s,label:o,tokens:i}=t,{marks:a,negative:l,words:c,when:u,unless:f,without:d}=e;if(!PS(e)||a.has("usually")||a.has("on\
ly")&&!(l&&f.length>0))return;let p=l?Je(f)||Je(d):Je(u);if(!p&&(f.length>0||a.has("unless")||l&&d.length>0))return;let m=GS(e);if(m.length===0||m.length>LS)return;let h=c.some(E=>!De(E)&&FS(E,i[0]));
if(l&&!jS(t,e,m,h))return;let w=Je(d)||c.some(({term:E})=>E==="automatic"),y=u.filter(E=>!De(E)||E.term==="make").map(({term:E})=>E),g=e.verb?.term??(c.some(Yp)?"put":""),b=l&&g==="make"&&c.some(({term:E})=>E===
"new");return{statement:r,negative:l,terms:m,verb:b?"create":g==="pass"&&!m.includes(g)?"use":g,subject:DS(e),objects:l?[]:Pp(i,e),where:Be(e.where),when:y.length>0?y.concat(s.lead):s.lead,over:n&&!em(
i,n)?Be(n.words):[],lenient:l?a.has("needless"):a.has("may")||s.hedged,named:h,from:a.has("from"),absolute:!l&&(a.has("always")||w),onRequest:p||l&&w,facets:Xe(Xe(Xe(s.facets,o),c),u),section:o.length>
0?s.parts.concat($s(o)):s.parts}}function DS({words:t,verb:e,where:n}){let r=e?t.indexOf(e):-1;return r>0&&t[r+1]&&t.length-n.length>r+1?Be(t.slice(0,r)):[]}function PS({mood:t,negative:e,rejected:n,marks:r,
words:s,verb:o}){return n||t==="order"?!n:e?t==="fact"&&o?.verb==="base":r.has("may")||t==="fact"&&s.some(Yp)}var FS=(t,e)=>t.kind==="code"||t.term.includes("_")||t.capital&&!t.verb&&t!==e;function jS({
directives:t,tokens:e},n,r,s){let{marks:o,verb:i}=n;if(o.has("example")||o.has("it")&&!(s&&i?.term==="edit"))return!1;let[a,...l]=r.filter(f=>!si.has(f)),c=l.length===0&&a===i?.term;if(a===void 0||c&&
!MS().has(a))return!1;let u=t[t.indexOf(n)-1];return u&&(i?.term==="put"||!u.negative&&!o.has("banned")&&(!i||l.length===0&&!s))?!1:!e.some(({word:f})=>f==="here"||f==="\u8FD9\u91CC")&&!em(e,n)}function em(t,e){
return Fp(t,e).some(({word:n},r,s)=>NS.test(n)&&!/^(?:project|repository|code)$/.test(s[r+1]?.term??""))}function GS({words:t,where:e,verb:n,negative:r}){let s=t.find(({kind:l,word:c})=>l==="code"&&/^\S*(?:\/|\.[a-z]{2,4}$)\S*$/.
test(c)),o=l=>l==="automatic"||l==="branch"&&ti(t)||s&&(l==="file"||l==="folder")||l==="pass"&&n?.term===l&&t[1]?.word[0]==="-",i=Be(t).filter(l=>!o(l));if(i.length===0)return i;let a=n?.term==="updat\
e"||s&&s===t.at(-1)&&Zp().has(n?.term??"");!r&&a&&!i.includes("edit")&&i.push("edit"),r&&e.some(({term:l})=>l==="use")&&i.push("use"),r&&n&&t[0]!==n&&t[0]?.term==="make"&&t[0].word!==n.word&&i.push("m\
ake"),t.some(({term:l})=>l==="direct")&&!i.includes("manual")&&i.push(i.includes("edit")?"manual":"direct");for(let{kind:l,word:c}of r?[]:t)l==="code"&&i.push(...c.match(/(?<= )--[\w-]+/g)??[]);return i}
function tm(t,e){let n=s=>s===""||jl().has(s);if(t.verb==="create")return e.verb==="make"||e.verb==="put"&&t.named;if(t.terms.includes(e.verb))return!t.where.includes(e.verb)&&!(t.named&&t.terms.length===
1&&t.verb!==e.verb&&e.terms.length>1);if(t.verb==="edit"&&e.terms.includes("edit"))return e.verb===""||Zp().has(e.verb);if(ei().has(e.verb))return!1;let r=e.terms.length-t.terms.length;return n(t.verb)?
e.verb===""&&r>0?!1:t.verb==="make"?/^(?:make|put|use|store|)$/.test(e.verb)||e.verb==="keep"&&de(t.terms,e.where):n(e.verb)||t.verb===""||t.verb==="use"||t.verb==="run"&&t.named:n(e.verb)?r===0:r===1&&
t.terms.length>2}var oi=t=>t.map(e=>e==="disable"?"enable":e);var ee="language:javascript side:frontend side:backend",rt="language:python side:backend";var Cs="chinese english japanese korean german french spanish russian portuguese traditional_chinese",nm="main+branch=main+cut master+branch=master+cut develop+branch=dev+branch=develop+cut trunk+bran\
ch=trunk+cut",rm=[{topic:"module system",answers:"esm commonjs",about:"module syntax import system",implies:ee},{topic:"export style",answers:"default_export named_export",about:"export module file ex\
pose",implies:ee,perSubject:!0},{topic:"import style",answers:"relative+import absolute+import=alias+import",about:"path module"},{topic:"indentation",answers:"tab space",cues:"indent tab 2 4",about:"\
level file character width style"},{topic:"quote style",answers:"single_quote double_quote",about:"string quote literal wrap style package"},{topic:"semicolons",answers:"semicolon non-semicolon",about:"\
statement end line terminate style trailing \u5C3E",implies:ee},{topic:"trailing commas",answers:"trailing_comma",about:"style multi line"},{topic:"backward compatibility",answers:"backward_compatible",
about:"edit api interface public"},{topic:"closing summary",answers:"summary",cues:"reply response turn",about:"end close finish edit final \u6700\u540E"},{topic:"order of tests and code",answers:"tdd\
=test+make+before+implement=test+make+before+code=test+fail+implement test+make+after+code=test+make+after+implement=implement+first+test=test+make+last",about:"develop work start finish feature produ\
ction"},{topic:"state of a new pull request",answers:"draft=\u8349\u7A3F ready+review",cues:"pr",about:"open start mode state"},{topic:"line ending",answers:"lf crlf",about:"line end file \u6362\u884C\u7B26 \u6362\u884C"},
{topic:"naming style",answers:"camel_case pascal_case snake_case kebab_case upper_snake_case",about:"name convention style case format lowercase \u5C0F\u5199 \u547D\u540D\u6CD5 \u6CD5",perSubject:!0},
{topic:"docstring style",answers:"google_style=google numpy_style=numpy sphinx=restructuredtext=rest",cues:"docstring",about:"style format",implies:rt},{topic:"reply language",answers:Cs,cues:"reply r\
esponse",about:"user language ask \u95EE\u9898 output"},{topic:"comment language",answers:Cs,cues:"comment",about:"language file"},{topic:"commit language",answers:Cs,cues:"commit",about:"language mes\
sage git description"},{topic:"documentation language",answers:Cs,cues:"document",about:"language"},{topic:"log language",answers:Cs,cues:"log",about:"language message output"},{topic:"mood of commit \
messages",answers:"imperative past_tense",cues:"commit",about:"subject message mood line \u8BED\u6C14"},{topic:"merge strategy",answers:"squash merge_commit rebase+merge+!before+!onto",cues:"merge mer\
ge_commit pr",about:"commit branch strategy git main history preserve \u7B56\u7565"},{topic:"base branch",answers:nm,cues:"from off base cut \u4ECE \u57FA\u4E8E",shuns:"keep rebase merge pr push commi\
t update sync pull protect deploy release build",about:"branch start work",implies:"branch:feature"},{topic:"default branch",answers:nm,cues:"default \u9ED8\u8BA4",shuns:"pr push merge from",about:"br\
anch git"},{topic:"target branch",answers:"main master develop=dev trunk",cues:"pr",shuns:"rebase update sync",about:"branch target open merge submit base commit \u76EE\u6807",implies:"branch:feature"},
{topic:"place of tests",answers:"colocate test+folder=tests/=__tests__",cues:"test unit_test",about:"file cover top level root folder separate \u6839 \u88AB \u9876\u5C42",implies:"level:unit"},{topic:"\
test file suffix",answers:".test .spec",about:"test file name suffix end",implies:`${ee} level:unit`},{topic:"dependency versions",answers:"exact=pin+version caret=range",cues:"dependency package",about:"\
version pin define package.json \u53F7"},{topic:"time zone",answers:"utc local_time",shuns:"display show render convert \u663E\u793A \u5C55\u793A",about:"store time timestamp date zone \u65F6\u533A",perSubject:!0},
{topic:"way to report errors",answers:"throw return+result",cues:"error throw",about:"signal report type function",perSubject:!0},{topic:"commit format",answers:"conventional_commit gitmoji",about:"co\
mmit message format style convention standard specification spec git \u89C4\u8303 \u683C\u5F0F"},{topic:"spelling",answers:"american=american_english=us_english british=british_english=uk_english",about:"\
english spelling spell \u62FC\u5199",perSubject:!0},{topic:"place of an opening brace",answers:"same_line own_line",cues:"brace",about:"open curly style"},{topic:"grammatical number",answers:"singular\
 plural",about:"name form noun \u540D\u8BCD",perSubject:!0},{topic:"way to delete",answers:"soft_delete hard_delete",about:"delete data record row",perSubject:!0},{topic:"kind of primary key",answers:"\
uuid ulid auto_increment snowflake",cues:"primary_key",about:"type integer generate column \u7B97\u6CD5"},{topic:"type for money",answers:"integer=cent decimal=bigdecimal float",cues:"money",shuns:"di\
splay show render format \u663E\u793A \u5C55\u793A",about:"store type field value number point represent \u5355\u4F4D"},{topic:"kind of injection",answers:"constructor+injection field+injection setter\
+injection",about:"dependency spring bean"},{topic:"way to run tests",answers:"parallel serial",cues:"test",about:"suite"},{topic:"way to declare functions",answers:"arrow_function function_declaratio\
n",about:"define function syntax style",perSubject:!0},{topic:"way to catch up with a branch",answers:"rebase+update=rebase+sync=rebase+upstream merge+update=merge+sync=merge+upstream",about:"branch m\
ain master edit choose git",implies:"branch:feature"},{topic:"prefix of feature branches",answers:"feat/ feature/",cues:"branch",about:"name prefix start",implies:"branch:feature"},{topic:"length of r\
eplies",answers:"concise=short=brief=terse=\u7B80\u6D01=\u7B80\u77ED detailed=verbose=lengthy=\u8BE6\u7EC6=\u8BE6\u5C3D",cues:"reply",about:"user explain explanation"},{topic:"API style",answers:"rest\
ful graphql grpc trpc",cues:"api interface endpoint",about:"style design build expose",perSubject:!0},{topic:"pagination",answers:"cursor offset",cues:"pagination paginate \u5206\u9875",about:"base st\
yle list api endpoint interface \u504F\u79FB"}],sm=`document markdown readme test script config component page route api endpoint database table column query
  log comment docstring commit message subject body pr issue changelog fixture example template migration schema service worker
  plugin package module library application site server hook style email error ui text user legacy old generated external
  internal public private global shared temporary attribute key header url folder class function method variable constant type
  interface enum import export across \u8DE8 notebook image container \u65E7 \u8001`;var om="package_manager package dependency install manage script command tool lockfile setup",vr="test unit_test runner framework suite library tool",ii="orm database data access query layer framework\
 operation store \u6301\u4E45\u5C42 \u6301\u4E45\u5316 \u64CD\u4F5C",im="format file tool automatic style",ql="ui component library framework page build frontend",ai=[{topic:"package manager",answers:"\
npm pnpm yarn bun",about:om,implies:ee},{topic:"Python package manager",answers:"uv poetry pip pipenv pdm conda",about:`${om} environment virtual`,implies:rt},{topic:"build tool",answers:"maven=mvn gr\
adle",about:"build tool dependency manage",implies:"language:java"},{topic:"bundler",answers:"vite webpack parcel rspack turbopack",about:"build bundle bundler tool application",implies:ee},{topic:"te\
st runner",answers:"jest vitest mocha jasmine ava",about:vr,implies:`${ee} level:unit`},{topic:"Python test runner",answers:"pytest unittest nose",about:vr,implies:`${rt} level:unit`},{topic:"Java tes\
t framework",answers:"junit testng spock",about:vr,implies:"language:java level:unit"},{topic:".NET test framework",answers:"xunit nunit mstest",about:vr,implies:"language:csharp level:unit"},{topic:"\
Ruby test framework",answers:"rspec minitest",about:vr,implies:"language:ruby level:unit"},{topic:"browser test runner",answers:"playwright cypress selenium puppeteer",about:vr,implies:`${ee} level:e2\
e`},{topic:"formatter",answers:"prettier biome dprint oxfmt",about:im,implies:ee},{topic:"Python formatter",answers:"black+format=black+python ruff+format yapf autopep8",about:im,implies:rt},{topic:"l\
inter",answers:"eslint biome tslint",cues:"lint",about:"tool check",implies:ee},{topic:"Python linter",answers:"ruff flake8 pylint",cues:"lint",about:"tool check",implies:rt},{topic:"type checker",answers:"\
mypy pyright",about:"typecheck type check checker tool static",implies:rt},{topic:"server framework",answers:"express fastify koa hono hapi",cues:"server framework http api backend",about:"web build r\
oute interface endpoint develop layer",implies:ee},{topic:"Python web framework",answers:"django flask fastapi",about:"server framework http api interface endpoint web build develop",implies:rt},{topic:"\
Go web framework",answers:"gin echo fiber chi",cues:"framework router http",about:"web server",implies:"language:golang"},{topic:"UI framework",answers:"react vue svelte angular",cues:"framework front\
end ui",about:ql,implies:ee},{topic:"component library",answers:"ant_design material_ui element_plus chakra mantine shadcn vuetify",about:ql,implies:ee},{topic:"way of styling",answers:"tailwind css_m\
odule styled_component css_in_js",about:"style css class component utility element html solution plan solve file sibling colocate",implies:ee},{topic:"state library",answers:"redux zustand mobx jotai \
recoil",about:"state manage global library store toolkit",implies:ee},{topic:"Vue state library",answers:"pinia vuex",about:"state manage global library store",implies:ee},{topic:"Flutter state librar\
y",answers:"riverpod bloc getx",about:"state manage provider",implies:"language:dart"},{topic:"Vue API",answers:"options_api composition_api=composition+api",about:"component vue api style",implies:ee},
{topic:"kind of component",answers:"class+component function+component=functional+component",shuns:"tailwind css style name",about:"react hook",implies:ee},{topic:"logging library",answers:"winston pi\
no bunyan",about:"log library output",implies:ee},{topic:"Python logging library",answers:"loguru structlog",about:"log library output",implies:rt},{topic:"Go logging library",answers:"zap logrus zero\
log slog",cues:"log",about:"library structured",implies:"language:golang"},{topic:"ORM",answers:"prisma drizzle typeorm sequelize mikroorm kysely",about:ii,implies:ee},{topic:"database",answers:"postg\
res mysql mongodb",cues:"database",about:"store data",implies:"side:backend"},{topic:"HTTP client",answers:"axios fetch ky",cues:"http request client api network",about:"interface library send",implies:ee},
{topic:"date library",answers:"dayjs moment luxon date_fns",cues:"date time",about:"handle library format",implies:ee},{topic:"validation library",answers:"zod yup joi valibot",about:"validate schema \
library input",implies:ee},{topic:"Java ORM",answers:"mybatis=mybatis_plus jpa=hibernate jooq",about:ii,implies:"language:java side:backend"},{topic:"Python ORM",answers:"sqlalchemy=sqlmodel tortoise \
peewee",about:ii,implies:rt},{topic:"Go database library",answers:"gorm sqlx=sqlc",about:ii,implies:"language:golang side:backend"},{topic:"Java JSON library",answers:"jackson gson fastjson moshi",about:"\
json library serialize serialization parse handle \u5E8F\u5217\u5316",implies:"language:java side:backend"},{topic:"Java logging library",answers:"logback log4j=log4j2",about:"log library framework im\
plement",implies:"language:java side:backend"},{topic:".NET mocking library",answers:"moq nsubstitute fakeiteasy",about:"mock library framework test",implies:"language:csharp"},{topic:"Python HTTP cli\
ent",answers:"httpx aiohttp",about:"http client request library network api send",implies:rt},{topic:"Python CLI library",answers:"argparse typer",about:"cli command line parameter parse library frame\
work",implies:rt},{topic:"icon set",answers:"lucide=lucide_react heroicons font_awesome=fontawesome tabler phosphor",cues:"icon",about:"library set ui",implies:ee},{topic:"form library",answers:"formi\
k react_hook_form",about:"form library handle manage state build \u8868\u5355",implies:ee},{topic:"data fetching library",answers:"swr react_query rtk_query",about:"data fetch server state library req\
uest manage",implies:ee},{topic:"chart library",answers:"echarts recharts highcharts",about:"chart library draw \u56FE\u8868",implies:ee},{topic:"monorepo tool",answers:"turborepo nx lerna",about:"mon\
orepo tool build task manage",implies:ee},{topic:"Git hook manager",answers:"husky lefthook",about:"git hook manage tool"},{topic:"Next.js router",answers:"app_router pages_router",about:"next.js page\
 route build",implies:ee},{topic:"Apple UI framework",answers:"swiftui uikit",about:ql,implies:"language:swift side:mobile"},{topic:"Android injection library",answers:"hilt=dagger koin",about:"depend\
ency injection di library framework \u6CE8\u5165",implies:"language:java side:mobile"},{topic:"Rust async runtime",answers:"tokio async_std smol",about:"async runtime",implies:"language:rust"},{topic:"\
CSS preprocessor",answers:"sass=scss stylus",about:"style css preprocessor file \u9884\u5904\u7406\u5668",implies:ee},{topic:"CI service",answers:"github_actions gitlab_ci circleci jenkins",about:"ci \
cd service",implies:"stage:ci"},{topic:"message broker",answers:"kafka rabbitmq rocketmq",about:"message queue broker \u961F\u5217",implies:"side:backend"}];var BS=/^(npm|pnpm|yarn|bun|uv|poetry|pip|pipenv|pdm) (?:install|i|ci|add|sync)\b(?!.* (?:-g|--global)\b)/,WS=/^(ruff|prettier|biome|black|jest|vitest|pytest|eslint|mypy|pyright)(?: (format|check|lint))? /,
li=Te(()=>{let t=new Map;for(let e of[...ai,...rm])for(let n of HS(e))T(t,n.needs[0]??"",()=>[]).push(n);return t});function HS({topic:t,answers:e,shuns:n="",cues:r="",about:s="",implies:o="",perSubject:i}){
let a=new Set(ie(`${r} ${s} ${e.replace(/[=+]|\+!\w+/g," ")}`).map(Le)),l={topic:{topic:t,own:a,implies:ie(o),perSubject:i},cues:ie(r).map(Le)};return ie(e).flatMap(c=>{let u=c.split("=").map(d=>d.split(
"+")),f=u[0]?.filter(d=>!d.startsWith("!")&&d!=="format"&&d!=="branch").join(" ").replaceAll("_"," ")??"";return u.map(d=>({...l,name:f,needs:d.filter(p=>!p.startsWith("!")).map(Le),shuns:[...d.filter(
p=>p.startsWith("!")).map(p=>p.slice(1)),...ie(n)].map(Le)}))})}function Is(t){if(t.kind!=="code")return[t.term];let{word:e}=t,n=BS.exec(e)??WS.exec(`${e} `);if(n)return n.slice(1).filter(Boolean).map(
Le);if(/^\*?\.module\.s?css$/.test(e))return["css_module"];let r=/^@[\w-]+\/([\w-]+)$/.exec(e)?.[1];if(r)return[Le(r.replaceAll("-","_"))];let s=/^(feat(?:ure)?\/)(?:$|[<{*[])/.exec(e)?.[1];if(s)return[
Le(s)];let o=/^\*?(\.(?:test|spec))\.[jt]sx?$/.exec(e)?.[1];return o?[o]:/^tests?\/$/.test(e)?["tests/"]:[t.term]}var ci=t=>li().get(t.kind==="code"?Is(t)[0]??"":t.term)?.filter(({needs:e})=>e.length===
1).map(({topic:e})=>e)??[];var zl=gr({statement:0,topic:"",answers:[],bound:"chosen",about:[],facets:[],section:[],tone:"plain",perSubject:!1,strays:!1}),US=3,am=G(sm);function Ls(t,e,n){let r=li();if(!e.words.some(u=>r.has(u.kind===
"code"?Is(u)[0]??"":u.term)))return[];let s=e.words.flatMap(Is),o=[...t.label,...e.when,...n?.words??[]].map(({term:u})=>u),i=u=>s.includes(u)||o.includes(u),a=u=>i(u)||t.tokens.some(f=>f.word===u&&!pe(
f)),l=(u,{own:f,perSubject:d})=>!d&&e.verb!==void 0&&!De(e.verb)&&!f.has(e.verb.term)&&e.where.some(p=>p.term===u)&&!e.words.some(p=>f.has(p.term)&&!e.where.includes(p)),c=new Map;for(let{name:u,needs:f,
shuns:d,cues:p,topic:m}of s.flatMap(h=>r.get(h)??[])){if(!f.every(i)||d.some(i)||p.length>0&&!p.some(a)||l(f[0]??"",m))continue;let h=T(c,m,()=>[]);h.includes(u)||h.push(u)}return[...c].flatMap(([u,f])=>{
let d=h=>Is(h).every(w=>u.own.has(w)),p=n?{...n,words:[...n.words,...e.words]}:e,m=mn(t,p,u,h=>d(h)||h.kind==="number");return m?[{...m,answers:f,bound:e.negative?"banned":"chosen"}]:[]})}var lm={topic:"\
place",own:new Set(["folder","file","define"]),implies:[],perSubject:!0};function cm(t,e){if(e.negative||!e.words.some(({term:o})=>o==="put"))return;let[n,...r]=e.words.filter(({kind:o})=>o==="code");
if(!n?.word.includes("/")||r.length>0)return;let s=mn(t,e,lm,o=>o===n||lm.own.has(o.term));return s?.about.length?{...s,answers:[n.term],bound:"chosen"}:void 0}function mn(t,e,{topic:n,own:r,implies:s,
perSubject:o},i){let{index:a,label:l,setting:c}=t,u=v=>pe(v)&&!De(v)&&!i(v),f=v=>Os(v).some($=>s.includes($)),d=e.marks.has("most")||e.marks.has("least"),m=[...l.filter(v=>kr([v]).length>0&&v.term!=="\
format"&&v.term!=="lint"||o&&v.term==="file"),...e.words,...e.when].filter(u),h=v=>o===!0&&(v!==e.verb||e.mood!=="order")&&v.term!=="one"||e.negative&&!e.rejected&&!d||v.kind==="code"||!v.verb&&!ce(v.
word)&&li().has(t.tokens[t.tokens.indexOf(v)-1]?.term??"")||v.capital&&v!==t.tokens[0]&&v!==l[0]&&v!==e.verb||e.where.includes(v)||e.when.includes(v)&&(!v.verb||Je([v]))||Os(v).length>0||am().has(v.term),
w=m.filter(v=>!h(v)).length;if(w>US)return;let y=m.filter(v=>h(v)&&!f(v)).map(({term:v})=>v),{marks:g,mood:b}=e,E=c.hedged||g.has("usually")||g.has("prefer")||g.has("may")&&!d,O=g.has("always")||g.has(
"only");return{statement:a,topic:n,about:N([...y,...c.section.every(v=>am().has(v)&&!r.has(v))?c.section:[],...c.lead.filter(v=>!r.has(v)),...c.facets.filter(v=>!s.includes(v))]),facets:Xe(c.facets,m),
section:c.parts.filter(v=>!r.has(v)),tone:E?"default":O?"absolute":b==="order"?"plain":"shown",perSubject:o===!0,strays:w>0}}var um=/^(npm|pnpm|yarn) (?:run|test|start|dev|build|lint)\b/,qS={topic:"package manager",own:new Set,implies:["language:javascript"]},zS={topic:"need to ask first",own:new Set,implies:[]},fm=G("edit \
implement proceed start continue work task file requirement act before \u52A8\u624B \u6536\u5230"),VS=G("ask approve check wait user stop seek");function dm(t,e){let{words:n,negative:r}=e,s=n.filter(({
kind:a,word:l})=>a==="code"&&um.test(l)),o=um.exec(s[0]?.word??"")?.[1];if(r||o===void 0||s.some(({word:a})=>!a.startsWith(o))||e.marks.has("may")||e.mood!=="order"&&n[0]!==s[0]||[...t.label,...t.tokens].
some(({kind:a,word:l})=>a==="code"&&l.includes("/")))return;let i=mn(t,e,qS,({kind:a,verb:l})=>a==="code"||l!==void 0);return i&&{...i,answers:[o],bound:"used",about:[],tone:"shown"}}function pm(t,e){
let{negative:n,words:r,when:s,unless:o,without:i,mood:a}=e,l=Je(o)||Je(i),c=n&&!l&&r.some(({term:p,word:m})=>p==="approve"||m==="\u786E\u8BA4");if(a!=="order"||!(l||c)||!n&&i.length===0)return;let u=t.
directives.filter(p=>p!==e).flatMap(p=>p.words);if(!Be([...r,...s,...t.label,...u]).every(p=>fm().has(p)||c&&VS().has(p))||e.verb&&!c&&!fm().has(e.verb.term))return;let d=mn(t,e,zS,()=>!0);return d&&{
...d,answers:[n&&l?"always":"never"],bound:"chosen"}}var KS=8,Ms=t=>ci(t).length>0,Sr=t=>t.some(e=>e.kind==="number"||Ms(e));function mm(t,e){let{words:n,where:r,verb:s}=e;if(n.length<2||!n.some(Ms)||t.some(({word:u})=>/^(?:or|或|或者)$/.test(u)))return[
e];if(e.negative&&(s||!e.marks.has("not")))return[e];let o=XS(t,n);if(o.length<2||o.length>KS)return[e];let i=o.filter(Sr);if(JS(i))return[e];let a=i.length===o.length?o:YS(o);if(!a)return[e];let l=s&&
i.length>1?n.slice(0,n.indexOf(s)):[],c=i.length>1&&i.filter(u=>u.some(f=>r.includes(f))).length===1?r:[];return a.map((u,f)=>({...e,negative:e.negative&&(f===0||i.length===1),words:[...new Set([...l,
...u,...c.filter(d=>!Ms(d)||u.includes(d))])]}))}function XS(t,e){let n=[],r=[];for(let s=0,o=0,i=e[0];i&&s<t.length;s++){let a=t[s];a?.word===i.word?(r.push(i),i=e[++o]):r.length>0&&(a?.kind==="comma"||
a?.kind==="and"||a?.word==="with"&&r.some(Ms))&&(n.push(r),r=[])}return[...n,r]}function JS(t){let e=t.map(n=>n.flatMap(ci).filter(({perSubject:r})=>!r||Be(n).length<2));return e.some((n,r)=>e.slice(0,
r).some(s=>s.some(o=>n.includes(o))))}function YS(t){let n=t.filter(Sr).flat().flatMap(ci),r=n.every(({topic:i})=>i.endsWith(" language")),s=i=>Be(i).filter(a=>a!=="name").length===(Sr(i)?2:1);if(!r&&
!(n.every(({perSubject:i})=>i)&&t.every(s)))return;let o=Sr(t[0]??[]);return t.map((i,a)=>{let l=o?t.slice(0,a+1).findLast(Sr):t.slice(a).find(Sr);return l&&l!==i?[...i,...l.filter(Ms)]:i})}var hm=[{topic:"length of a commit subject",cues:"commit+subject commit+first+line commit+summary",units:"character",about:"line message length line_length git",bound:"most"},{topic:"line length",cues:"\
line_length line+character line+column wrap+character wrap+column",units:"character column",about:"length line wrap pep_8",bound:"most"},{topic:"indent width",cues:"indent space",units:"space",about:"\
level length file",bound:"exact"},{topic:"test coverage",cues:"coverage",units:"%",about:"test unit_test line overall total check ci fail reach drop fall \u6574\u4F53",implies:"level:unit",bound:"leas\
t"},{topic:"length of a function",cues:"function method",units:"line",about:"length one body small short size",bound:"most"},{topic:"length of a component",cues:"component",units:"line",about:"length \
one file small size",bound:"most"},{topic:"length of a file",cues:"file",units:"line",about:"length one small size",bound:"most"},{topic:"length of a class",cues:"class",units:"line",about:"length one\
 small size",bound:"most"},{topic:"depth of nesting",cues:"nested",units:"level layer",about:"depth deep block \u6DF1\u5EA6 \u5C42\u7EA7 \u5C42\u6570",bound:"most"},{topic:"required approvals",cues:"p\
r merge",units:"approve reviewer review",about:"before enough sufficient require maintainer \u4EBA \u4F4D \u5373\u53EF",bound:"least"},{topic:"files in a pull request",cues:"pr",units:"file",about:"on\
e edit small size",bound:"most"},{topic:"size of a pull request",cues:"pr",units:"line",about:"one edit diff small size",bound:"most"},{topic:"size of a change that calls for a plan",cues:"plan",units:"\
file",single:!0,bound:"least"}],gm=`node:1 java:1 python:2 golang:2 rust:2 swift:1 kotlin:2 dart:2 typescript:2 django:2 rails:1 ruby:2
  php:2 dotnet:1 react:1 vue:1 angular:1 next.js:1 tailwind:1 postgres:1 svelte:1 nuxt:1 vite:1 webpack:1 electron:1 expo:1
  tauri:1 nestjs:1 laravel:1 symfony:1 spring_boot:1 junit:1 pydantic:1 sqlalchemy:1 mysql:1 flutter:2 elixir:2 scala:1
  pnpm:1 yarn:1 eslint:1 prisma:1 ant_design:1 material_ui:1 ios:1 xcode:1 csharp:1`,ym="version runtime environment pin build test develop target require install lts toolchain compile language framew\
ork sdk \u56FA\u5B9A",bm="second minute hour day ms s px kb mb gb line character file space level time attempt retry parameter approve reviewer % \u6B21 \u5929 \u6BEB\u79D2 \u5C0F\u65F6 \u5C42",wm={s:{
s:1,ms:.001,second:1,minute:60,hour:3600,day:86400,week:604800},KB:{kb:1,mb:1024,gb:1048576}},xm="port size timeout depth count interval ttl budget quota concurrency complexity",km="size length count \
number total time attempt after last listen default one value \u6B21 \u6B21\u6570 \u6570 \u6570\u91CF \u4E2A\u6570 \u5927\u5C0F \u5373\u53EF";var[vm,ZS,QS]=[G(bm),G(xm),G(km)],eA=Te(()=>new Map(Object.entries(wm).flatMap(([t,e])=>Object.entries(e).map(([n,r])=>[Le(n),{base:t,factor:r}])))),Sm=G(ym),tA=Te(()=>new Map(ie(gm).map(t=>[Le(t.slice(
0,-2)),Number(t.slice(-1))]))),nA=Te(()=>hm.map(({topic:t,cues:e,units:n,about:r="",implies:s="",bound:o,single:i})=>({topic:t,own:new Set(ie(`${e.replaceAll("+"," ")} ${n} ${r}`).map(Le)),implies:ie(
s),cues:ie(e).map(a=>a.split("+").map(Le)),units:ie(n).map(Le),bound:o,single:i}))),ui=({kind:t})=>t==="number";function fi(t,e,n=[]){let r=(c,u,f)=>ui(c)||c.term==="one"&&/^(?:approve|reviewer|second|minute|hour|day)$/.
test(f[u+1]?.term??"");if(e.rejected||!e.words.some(r)&&!e.when.some(ui))return[];let s=[...t.label.filter(pe),...e.when,...e.words],o=s.flatMap((c,u)=>rA(s,u)??[]);if(o.length>0)return sA(t,e,s,o);if(n.
length>1)return n.flatMap(c=>fi(t,c));let[i,...a]=s.filter(r),l=i&&a.length===0&&oA(t,e,s,i);return l?[l]:[]}function rA(t,e){let n=t[e];if(!n||!ui(n)||vm().has(t[e+1]?.term??""))return;let r=t.slice(
0,e).findLast(i=>!Sm().has(i.term)&&!De(i)),s=r&&tA().get(r.term);if(!r||s===void 0)return;let o=n.term.replace(r.term==="java"?/^1\./:"","").split(".");return{owner:r,number:n,answer:o.length<s?"":o.
slice(0,s).join(".")}}function sA(t,e,n,r){if(e.negative||e.marks.has("from")||n.filter(ui).length>r.length)return[];let s=Am(e),o=new Set([...Sm(),...r.flatMap(({owner:l,number:c})=>[l.term,c.term])]);
if(r.some(({number:l})=>e.when.includes(l))||s&&r.length>1)return[];let a=e.mood==="fragment"&&e.where.length===0;return r.flatMap(({owner:l,answer:c})=>{let u={topic:`${l.term} version`,own:o,implies:[]},
f=c!==""&&mn(t,e,u,d=>o.has(d.term)||a&&d.capital&&e.words.includes(d)&&Os(d).every(p=>p.startsWith("language")));return f&&!(f.strays&&e.mood==="fact")?[{...f,answers:[c],bound:s??"exact"}]:[]})}function oA(t,e,n,r){
let s=n[n.indexOf(r)+1]?.term,o=Am(e),i=(g,b,E)=>{let O=mn(t,e,g,v=>v===r||g.own.has(v.term));return O&&{...O,answers:[b],bound:E}},a=g=>n.some(b=>b.term===g),l=new Set(n.map(({term:g})=>g)),c=nA().find(
({cues:g,units:b})=>g.some(E=>E.every(a))&&(s===void 0?b[0]==="character"||b[0]==="space"&&a("indent"):b.includes(s))),u=r.term==="one"?1:parseFloat(r.term);if(e.negative&&!o)return;let f=c&&i(c.single?
{...c,own:l}:c,String(u),c.bound);if(f)return c.single?{...f,about:[],section:[]}:f;let d=eA().get(s??""),p=d!==void 0||vm().has(s??""),m=o!==void 0||p&&e.mood!=="fragment"||[...l].some(g=>ZS().has(g)),
h=Be(n).filter(g=>g!==r.term&&!(d&&g===s)&&!QS().has(g));if(!m||h.length<(d||l.has("size")||l.has("retry")?1:2))return;let w=d?`${u*d.factor} ${d.base}`:String(u),y=i({topic:"number",own:l,implies:[],
perSubject:!0},w,o??"exact");return y&&{...y,topic:["number",...h.sort(),...d?[d.base]:[]].join(" "),perSubject:!1,tone:l.has("default")?"default":y.tone}}function Am({marks:t,negative:e}){if(t.has("m\
ost")!==t.has("least"))return t.has("most")===e?"least":"most"}var di=t=>19968+((t^t>>>14)&16383);function Ar(t){let e=[];for(let n of t){let r=2166136261;for(let s=0;s<n.length;s++)r=Math.imul(r^n.charCodeAt(s),16777619);e.push(di(r))}return String.fromCharCode(
...e)}var iA=new Set(Array.from(" `\"'\u201C\u201D\u2018\u2019,;:!\uFF0C\u3002\uFF1B\uFF1A\uFF01\u3001",t=>t.charCodeAt(0)));function Em(t){let e=t.toLowerCase(),n=e.endsWith(".")?e.length-1:e.length,
r=2166136261,s=0;for(let o=e.startsWith("[ ] ")||e.startsWith("[x] ")?4:0;o<n;o++){let i=e.charCodeAt(o);i===32||(i<97||i>122)&&iA.has(i)||(r=Math.imul(r^i,16777619),s=Math.imul(s^s>>>15^i,1540483477))}
return String.fromCharCode(di(r),di(s),di(s>>>18^r>>>18))}var hn=t=>"topic"in t,Om=30,aA=Te(()=>new Set(ie(vp)));function Tm(t){let{directives:e,tokens:n,label:r,passage:s,leadsIn:o}=t,i=s.kind==="row"?lA(t):[];if(r.some(({word:a})=>a==="exception"||a==="exc\
eptions"||a==="\u4F8B\u5916")||o&&(s.followedBy!=="code"||e.some(({negative:a})=>a)))return i;for(let a of Xo(e)){let[l]=a;if(!l||l.doubtful)continue;let c=()=>s.kind==="row"||!l.marks.has("only")&&n.
some(({word:h})=>aA().has(h));if(l.mood!=="order"&&c())continue;let u=Qp(t,l,a[1]);u&&i.push(u);let f=pm(t,l);if(f&&i.push(f),$m(l))continue;let d=dm(t,l);if(d&&i.push(d),l.mood==="fact"&&l.negative&&
l.marks.has("be")&&!l.words.some(({term:h})=>h==="use"||h==="support"))continue;let p=mm(n,l);if(i.push(...fi(t,l,p)),ei().has(l.verb?.term??"")||cA(l))continue;let m=cm(t,l);m&&i.push(m);for(let h of p)
i.push(...Ls(t,h,void 0));for(let h of a.slice(1))i.push(...Ls(t,h,l))}return i}function lA(t){let[e="",n=""]=t.passage.cells??[],[r,s]=t.directives;if(e.length>Om||n.length>Om||e.includes("`"))return[];
if(r?.mood!=="fragment"||s?.mood!=="fragment"||$m(s))return[];let o={...t,label:r.words};return[...Ls(t,r,void 0).length>0?[]:Ls(o,s,void 0),...fi(o,s)].filter(({strays:a})=>!a)}var cA=({negative:t,marks:e,
words:n})=>t&&(e.has("from")||n.some(({term:r})=>r==="direct")),$m=({unless:t,without:e,marks:n})=>t.length>0||e.length>0||n.has("unless")||n.has("needless"),Rm=t=>hn(t)?`=${zl.pack(t)}`:Ul.pack(t),Cm=t=>t.
startsWith("=")?zl.unpack(t.slice(1)):Ul.unpack(t),[Kl,Xl,Jl]=["=","+","-"];function Im(t){if(hn(t))return[Kl+Ar([t.topic])];let{negative:e,terms:n,over:r,when:s}=t;if(e)return[pi(n)];let o=[Xl+Ar(n)],
i=r.filter(l=>!n.includes(l)),a=s.some(St)?s.filter(l=>!St(l)&&l!=="make"):[];return n.includes("disable")&&o.push(pi(oi(n))),i.length>0&&o.push(pi(i)),(a.length===n.length||a.length===1)&&o.push(pi(a)),
o}var pi=t=>Jl+Ar(t.toSorted((e,n)=>n.length-e.length));function Vl(t,e){let n=[];for(let r=1;r<t.length;r++)n.push(t.charCodeAt(r)*e);return n}var mi={keys:t=>t[0]===Xl?Vl(t,1):[t[0]===Jl?-t.charCodeAt(
1):t.charCodeAt(1)<<8],probes(t,e){return t[0]===Xl?Vl(t,-1):t[0]===Kl?[t.charCodeAt(1)<<8]:[Vl(t,1).reduce((n,r)=>e(r)<e(n)?r:n)]},fits:(t,e)=>t[0]===Kl||(t[0]===Jl?_m(t,e):_m(e,t))};function _m(t,e){
for(let n=1;n<t.length;n++)if(!e.includes(t.charAt(n)))return!1;return!0}var uA=3;function hi(t,e,n){if(hn(t)){let s=hn(e)&&t.topic===e.topic&&fA(t,e,n);return s?{issue:`they disagree on ${s}`,topic:[t.topic,...t.about].join(" ")}:void 0}let r=!hn(e)&&hA(t,e,n);return r?{issue:r,
topic:""}:void 0}function fA(t,e,n){if(!(!mA(t,e)||Nn(t.facets,e.facets)||xr(t.section,e.section)||t.tone==="default"!=(e.tone==="default")||n==="nested"&&(t.tone==="shown"||e.tone==="shown")||n==="se\
ction"&&[t,e].every(({tone:s,bound:o})=>s==="shown"&&o==="chosen")||t.bound==="used"&&!de(t.section,e.section)||e.bound==="used"&&!de(e.section,t.section)||n==="nested"&&dA(e,t)||!($e(t.about,e.about)&&
(t.about.length>0||!t.perSubject||n!=="section"))&&!Lm(t,e)&&!Lm(e,t))&&!(t.topic==="place"&&(n==="nested"||pA(t.answers,e.answers))))return t.topic.startsWith("number ")?`the number (${t.answers.join()}\
 or ${e.answers.join()})`:t.bound==="banned"||e.bound==="banned"?`whether to use ${(t.bound==="banned"?e:t).answers.join(" or ")}`:`the ${t.topic} (${t.answers.join(", ")} or ${e.answers.join(", ")})`}
var dA=(t,e)=>t.bound===e.bound&&t.bound===(Pm(t,e)<0?"most":"least");function Pm({topic:t,answers:[e=""]},{answers:[n=""]}){return t.endsWith(" version")?e.localeCompare(n,"en",{numeric:!0}):parseFloat(
e)-parseFloat(n)}var Lm=(t,e)=>t.tone==="absolute"&&e.tone!=="shown"&&!t.perSubject&&t.about.length===0&&e.about.length===1,pA=([t=""],[e=""])=>`/${t}/`.includes(`/${e}/`)||`/${e}/`.includes(`/${t}/`);
function mA(t,e){if(t.bound==="banned")return e.bound!=="banned"&&de(e.answers,t.answers);if(e.bound==="banned")return de(t.answers,e.answers);if(t.bound==="used"||e.bound==="used")return[t,e].some(({
tone:o})=>o==="absolute")&&!mt(t.answers,e.answers);if(t.bound===e.bound)return!mt(t.answers,e.answers);let n=Pm(t,e),[r,s]=n<0?[t,e]:[e,t];return n!==0&&r.bound!=="least"&&s.bound!=="most"}function hA(t,e,n){
if(!Nn(t.facets,e.facets))return t.negative?!e.negative&&Mm(e,t,n)?"one forbids what the other asks for":void 0:e.negative?Mm(t,e,n)?"one forbids what the other asks for":void 0:yA(t,e)?"each prefers \
what the other rejects":n!=="nested"&&(Nm(t,e)||Nm(e,t))?"one turns off what the other turns on":n!=="nested"&&(Dm(t,e)||Dm(e,t))?"one rejects what the other asks for":bA(t,e)?"they ask for opposite o\
rders of work":void 0}function Mm(t,e,n){let r=[...t.terms,...t.when];if(!de(e.terms,t.terms)||!de(e.when,r)||!tm(e,t)||e.from&&!t.from||t.onRequest||e.onRequest&&!t.absolute||!de(e.facets,t.facets)&&
n!=="nested"&&!$e(e.terms,r)||t.when.includes("not")!==e.when.includes("not")&&e.when.length>0||xr(e.subject,t.subject))return!1;let s=t.terms.filter(i=>!e.terms.includes(i)&&!i.startsWith("--")).length,
o=s===0&&$e(t.when,e.when);if(e.terms.length===1&&!(e.named&&(o||e.verb==="run"))&&!de(e.section,t.section))return!1;if(t.lenient||e.lenient){let i=n!=="nested"&&$e(e.section,t.section),a=e.subject.length===
0||e.terms.join()===t.terms.join();return o&&i&&a&&t.lenient!==e.lenient}return Mp(t.facets,e.facets)&&!t.absolute?!1:o?!xr(e.section,t.section)||e.terms.length>2:n==="nested"&&!t.absolute&&(!e.named||
t.when.length>0)||n==="section"||xr(e.section,t.section)?!1:s<=uA&&(s===0||gA(t,e))}function gA({objects:t,verb:e,where:n,subject:r},s){if(!de(s.where,[...n,...r,...t.flatMap(c=>c.split("+"))])||(s.verb===
""||s.verb==="use")&&(/^(?:keep|put|store)$/.test(e)||de(s.terms,r)))return!1;let i=s.terms.filter(c=>c!==s.verb&&c!==e&&!si.has(c)),a=i.filter(c=>!s.where.includes(c)),l=a.length>0?a:i;return l.length===
0||l[0]?.startsWith("--")?!0:t.some(c=>{let u=c.split("+").filter(d=>!si.has(d));if(!mt(l,u))return!1;if(de(u,s.terms))return!0;let f=l.includes(u.at(-1)??"")&&s.terms.length>1;return de(l,u)&&(f||s.named&&
u.length===l.length+1)})}var Fm=(t,e)=>$e(t.when,e.when)&&$e(t.facets,e.facets)&&$e(t.section,e.section),Nm=(t,e)=>t.terms.length>1&&!$e(t.terms,e.terms)&&$e(oi(t.terms),e.terms)&&!t.lenient&&!e.lenient&&
Fm(t,e);function Dm(t,e){let{terms:n,over:r,verb:s}=t,o=r.filter(a=>!n.includes(a));return o.length===0||e.over.length>0||e.lenient||e.terms.length<2-Number(e.named)?!1:(e.verb===s||o.includes(e.verb)||
e.verb!==""&&n.includes(e.verb))&&de(o,e.terms)&&de(e.terms,[...n,...r])&&!de(n,e.terms)&&Fm(t,e)}function yA(t,e){if(!$e([...t.when,...t.where],[...e.when,...e.where]))return!1;let n=({over:a,terms:l},{
terms:c})=>{let u=a.filter(f=>!l.includes(f));return u.length>0&&de(u,c)},r=({terms:a},{over:l})=>a.filter(c=>!l.includes(c)),[s,o]=[r(t,e),r(e,t)];return(s.length+o.length<=2||mt(s,o))&&n(t,e)&&n(e,t)&&
!xr(t.section,e.section)}function bA(t,e){let n=t.when.find(St);if(n===void 0||!e.when.includes(n))return!1;let r=({when:s})=>s.filter(o=>o!==n&&o!=="make");return $e(t.terms,r(e))&&$e(e.terms,r(t))&&
!$e(t.terms,e.terms)}var wA=3,xA=new Map(Object.entries({py:"python",go:"golang",rs:"rust",rb:"ruby",kt:"kotlin",cs:"csharp",sh:"shell"})),kA=new WeakMap,vA=new WeakMap,SA=new WeakMap;function Gm(t,{file:e,item:n}){if(t.scope.
folder===e.scope.folder&&!e.scope.globs)return!1;let{document:r}=e;return T(kA,r,()=>AA(r)).has(r.statements[n]?.passage??-1)||T(vA,t.document,()=>t.document.statements.some(({text:s})=>Ap.test(s)))||
Nn(jm(t),jm(e))}function jm(t){return T(SA,t,()=>{let e=(t.scope.globs??[]).flatMap(s=>/\.\{?([\w,]+)\}?$/.exec(s.slice(-40))?.[1]?.split(",")??[]),n=t.document.statements.slice(0,wA).map(({text:s})=>s.
slice(0,200)),r=e.length>0?e.map(s=>xA.get(s)??s):n;return Xe([],Et(r.join(" "))).filter(s=>s.startsWith("language:"))})}function AA({passages:t,headings:e}){let n=o=>Sp.test(Bl(o)),r=new Set(e.flatMap(
({text:o},i)=>n(o)?[i]:[])),s=new Set(t.flatMap(({text:o},i)=>n(o)?[i]:[]));for(let[o,{kind:i,heading:a}]of t.entries())i==="paragraph"&&s.has(o)&&r.add(a);for(let[o,{heading:i,parent:a}]of t.entries())
(r.has(i)||s.has(a))&&s.add(o);return s}function Bm({clauses:t,label:e,setting:n,tokens:r}){let s=t.find(({mood:f})=>f==="order");if(!s)return{instruction:!1,polarity:"do",force:"may",conditional:!1};let{marks:o,negative:i,when:a}=s,l=o.has(
"may")||o.has("usually")||o.has("prefer")||o.has("needless"),c=[...e,...r].some(({kind:f,word:d})=>f==="must"||/^(?:always|始终|一律|总是)$/.test(d)),u=l?"may":i||c||n.stance==="ordered"?"must":
"should";return{instruction:!0,polarity:i?"dont":"do",force:u,conditional:a.length>0}}function Wm({statements:t,passages:e},n){let[r,s]=[[],[]],o=[],i=[];for(let l of n)for(let c of Im(l))r.push(c),s.push(i.at(-1)===l?"":Rm(l)),i.push(l);let a=({statement:l})=>e[t[l]?.passage??-1];return Ho(
r,mi,(l,c)=>{for(let[u,f]of c.map(d=>[i[d],i[l]])){let[d,p]=[u&&a(u),f&&a(f)];if(!u||!f||!d||!p||d===p||d===e[p.parent]||d.kind==="row"&&p.kind==="row")continue;let m=hi(u,f,d.heading===p.heading?"sec\
tion":"folder");if(m)return void o.push([u.statement,f.statement,m])}}),{signs:r,lines:s.join(hr),within:o}}var Um=(t,e,n)=>({statement:t,kind:"fact",terms:[],text:"",names:[],when:[],unless:[],verb:"",frame:0,aside:!1,facets:[],section:e,lead:n}),gi=gr(Um(0,[],[])),Ot=({kind:t})=>t==="rule"||t==="step",Ql="\
!-approve",EA=new Set(["print","output","record","appear"]),OA=24,_A=5,TA=/^(?:see |refer |for (?:more|full|details)|more (?:details|info)|this (?:file|document)|详见|参见|参考|详情|详细.{0,8}(?:查看|见)|本文件|本文档|此文件)/i;
function qm(t,e,n){let{statement:r,passage:s,tokens:o,label:i,directives:a}=t;if(a.length===0||a.some(({doubtful:p})=>p)||TA.test(r.text)||CA(t))return[];if(o.some(({word:p},m)=>p==="these"||p==="this"&&
o[m+1]?.word==="file"))return[];let l=a[0]?.negative?`!${e}`:e;if(o[0]?.kind==="code"&&o[1]?.kind==="stop")return Hm(t)?[{...Yl(t,[]),text:l}]:[];let c=Yl(t,a,i);if(t.leadsIn&&(c.terms.length<5||s.followedBy===
"list"))return[];if(!Ot(c)&&(s.kind==="row"||IA(t)))return[];(Ot(c)||Hm(t))&&(c.text=l),c.frame=RA(o);let u=[c],f=a.length>1?Xo(a):[a];for(let p of f.length>1?f:[]){if(p[0]?.mood!=="order")continue;let m=Yl(
t,p);m.aside=p!==f[0],u.push(m)}Ot(c)&&c.terms.length<3&&i.length===2&&$s(i).length===1&&!a[0]?.negative&&u.push({...c,terms:N([...$s(i),...c.terms]),text:"",frame:0});let d=u.filter(({terms:p,names:m,
kind:h})=>p.length>1||p[0]?.includes("_")===!0||h==="rule"&&m.length>0);return n.length>=f.length?[...d,...$A(t,c,n)]:d}function $A({tokens:t},e,n){let r=n.filter(({bound:i})=>i!=="banned"&&i!=="used"),
s=n.some(({strays:i})=>i)||t.some(({word:i,kind:a})=>a==="code"&&/[ /]/.test(i)||a==="number"&&!n.some(({answers:l})=>l[0]===i));if(r.length===0||s)return[];let o=r.map(({topic:i,bound:a,answers:l,about:c})=>[
i,a,...l,...c.toSorted()].join(" "));return[{...e,terms:[o.sort().join(" ")],text:"",names:[],when:[],verb:""}]}function RA(t){let e=1;for(let n of t){if(n.kind==="and"||n.kind==="comma")return 0;e=(e*
31+(pe(n)&&!De(n)?0:n.word.charCodeAt(0)))%9973}return e+1}function CA({passage:{text:t,label:e,followedBy:n},directives:[r]}){return(n==="list"||e!==void 0&&t.replace(/ ?[(（].*/,"").length<=e.length+
1)&&r!==void 0&&r.words.length<=3&&!zm(r)}var IA=({clauses:t,passage:e,opensPassage:n})=>t.some(({mood:r})=>r==="fact")&&!(n&&e.kind==="item");function Hm({clauses:t,tokens:e}){return t.some(({mood:n})=>n===
"fact")?!0:e.filter(({kind:n})=>n==="word").length>=_A}function Yl({index:t,setting:e,label:n},r,s=[]){let o=Um(t,e.section,e.lead),i=r.find(({mood:l})=>l==="order");i?o.kind=zm(i)?"rule":"step":(o.terms=
Be(s.filter(pe)),r.some(MA)?o.kind="rule":r.every(({mood:l})=>l==="fragment")&&(o.kind="phrase"));let a=i?.verb?.term;o.facets=Xe(e.facets,n);for(let l of r)LA(o,l);return(a==="make"||o.terms.some(l=>l===
a||l===`!${a}`))&&(o.verb=a??""),o}function LA(t,e){let n=e.negative?"!":"",r=e.verb?.term==="ask",s=i=>e.words.some(({term:a})=>a===i),o=({term:i})=>r&&i==="user"||EA.has(i)&&s("log")||i==="open"&&s(
"pr")||i==="branch"&&ti(e.words);for(let i of e.words)!De(i)&&!o(i)&&Zl(t,i,n);if(e.negative&&(Je(e.unless)||Je(e.without)))t.terms.includes(Ql)||t.terms.push(Ql);else for(let i of e.without)De(i)||Zl(
t,i,`${n}-`);if(!e.rejected){e.unless.length>0&&!Je(e.unless)&&t.unless.push(...Be(e.unless));for(let i of e.when)De(i)&&i.term!=="make"||(Zl(t,i,n),St(i.term)||t.when.push(i.term));t.facets=Xe(Xe(t.facets,
e.where),e.when)}}function Zl({terms:t,names:e},n,r){let s=r==="!"&&n.term==="automatic"?Ql:r+(n.kind==="code"&&t.includes(r+n.term)&&n.word.endsWith("/")?n.word:n.term);t.length>=OA||t.includes(s)||(t.
push(s),n.kind!=="word"&&e.push(s))}var MA=({marks:t,words:e})=>(t.has("most")||t.has("least"))&&e.some(({kind:n})=>n==="number"),zm=({negative:t,marks:e,when:n})=>t||n.length>0||e.has("must")||e.has(
"always")||e.has("prefer")||e.has("should");var NA=new Set(["filler","always","only","usually","and","but"]),yi=new Set("a an the this these those it its they our each every all".split(" ")),DA=new Set(["then","\u518D","\u7136\u540E"]);function Vm(t,e,n){
let{mood:r,words:s,part:o}=e;if(t[n+1]?.word!=="and"||o==="when"||r==="fragment"&&s.length<4)return!1;let i=t.slice(n+2,n+7),a=i.findIndex(l=>wr(l)||l.kind==="be");return a>0&&i.slice(0,a).every(l=>pe(
l)||yi.has(l.word))&&!t.slice(Math.max(0,n-4),n).some(({kind:l})=>l==="comma")}function Km(t,e,n,r){let{rejected:s,part:o,words:i}=e;if(n.kind==="instead")return!1;if(ce(n.word)&&!s)return o!=="droppe\
d"||n.verb==="base";if(n.verb!=="base"||o==="dropped")return!1;let a=t.slice(r+1,r+6),l=({word:c},u)=>c==="or"||c==="and"&&a[u-1]?.kind==="comma";return i.length>1&&!a.some(l)}function Xm(t,e,n){let r=t[n+
1];return t[n]?.word!=="any"||e.part!=="words"?!1:r?ce(r.word)||["in","stop","unless"].includes(r.kind)||r.term==="type"&&!t[n+2]?.verb&&t[n+2]?.kind!=="word":!0}function ec(t,e,n){return!DA.has(t[n]?.
word??"")||e.negative||e.when.length>0?!1:t.slice(0,n).some(({word:r})=>r==="first"||r==="\u5148")}function tc(t,e){let n=s=>s!==void 0&&NA.has(s.kind)&&!yi.has(s.word),r=e+1;for(;r<e+6&&n(t[r]);)r++;
return r}var Ns=t=>new Set(ie(t)),Jm=Ns("use live go follow mirror run stay target belong contain carry take"),PA=Ns(`adds uses requires contains provides allows includes means makes causes enables lives goes \
follows
  defines creates ensures keeps takes happens belongs stays depends comes exists occurs`),Ym=Ns("use make put keep follow name reply"),FA=Ns("clean clear"),jA=Ns("direct manual automatic re \u7ACB\u5373 \u53CA\u65F6 \u5B9A\u671F \u5408\
\u7406 \u9002\u5F53 \u5145\u5206 \u4ED4\u7EC6 \u8BA4\u771F \u8C28\u614E \u59A5\u5584 \u6301\u7EED \u6B63\u786E");function Zm(t,e,n,r){if(t.words.length>0&&t.words.length<4&&!t.negative&&t.marks.isEmpty&&
n&&PA.has(e.word))t.mood="fact",t.verb=void 0;else if(e.verb&&!t.verb)ce(e.word)?BA(t,e,n):GA(t,e,n,r);else if(ce(e.word)&&t.mood==="fact"&&Ym.has(e.term)&&!t.marks.has("be"))t.mood="order",t.verb=e;else if(e.
word.endsWith("ly")||jA.has(e.term))return;t.hasSubject=!0}function GA(t,e,n,r){FA.has(e.word)&&n?.kind!=="filler"&&n?.kind!=="code"&&n?.kind!=="always"||(t.mood==="order"||t.negative?t.hasSubject||(t.
verb=e):t.hasSubject||e.verb==="inflected"?(Jm.has(e.word)||e.word.endsWith("s")&&n&&n.kind!=="in")&&(t.hasSubject||n?.kind!=="word")&&(t.mood="fact"):n?.kind==="word"&&n.word.endsWith("s")&&Jm.has(r?.
word??"")?t.mood="fact":t.mood==="fragment"&&(n||t.when.length>0)&&(t.mood="order",t.verb=e))}function BA(t,e,n){if(t.mood==="order"||t.negative)t.verb=e;else if(n?n.word!=="\u7684":!t.hasSubject&&t.words.
length+t.when.length>0){let{marks:r}=t,s=r.has("always")||r.has("only")||r.has("usually");t.mood==="fragment"&&(t.mood=!t.hasSubject||s||Ym.has(e.term)?"order":"fact"),t.verb=e}}function Qm(t,{word:e}){
(t.marks.has("that")?t.mood!=="fragment":e==="need"&&t.verb)||(t.mood="order",e!=="required"&&e!=="mandatory"&&(t.verb=void 0),In(t))}function eh(t,e){let{word:n}=e,{marks:r,mood:s,negative:o}=t;if(!(r.
has("that")||r.has("must")||r.has("should")||r.has("forbid"))&&!(s==="order"&&(o||n==="\u4E3A"))){if(n==="gets"&&r.has("always"))return Object.assign(t,{mood:"order",verb:{...e,term:"make"}}),In(t);t.
mood="fact",t.verb=void 0,t.hasSubject=!0,t.part="words"}}function th(t,{kind:e,word:n}){let r=e==="not"&&n!=="\u4E0D"&&(t.hasSubject||/^(?:不会|不是|没有)$/.test(n));(t.mood!=="order"||!r)&&(t.
mood=r?"fact":"order"),t.negative=!0,t.marks.add(e),!(e==="banned"||n.endsWith("_optional")||n==="no"||n==="nothing")&&(t.verb=void 0,In(t))}function nh(t,{word:e},n){let{verb:r,words:s}=t;if(!r||t.part!==
"words"&&t.part!=="where")return!1;let o=r.term==="leave",i=e==="into"&&r.term==="check"?"commit":o&&e==="alone"?"edit":void 0,a=i==="edit"||(e==="out"||e==="free")&&(!n||n.word==="of"||n.kind==="stop")&&
(o||r.term==="keep")||o&&e==="off";return i!==void 0&&(s[s.indexOf(r)]=t.verb={...r,term:i}),a&&(t.negative=!t.negative),a||i!==void 0}var WA=new Set(["\u91CC","\u4E2D","\u4E0B","\u5185","\u4E0A","\u91CC\u9762"]),HA=new Map([["under","most"],["below","most"],["within","most"],["over","least"],["past","least"],["beyond","least"]]),UA=new Set(
["\u53EA\u80FD","\u53EA\u5141\u8BB8","\u53EA\u51C6","\u4EC5\u5141\u8BB8","encouraged"]),bi={kind:"word",term:"not",word:"not",stem:"not",verb:void 0,capital:!1},rh={...bi,term:"before",word:"before",stem:"\
before"},qA=40;function rc(t){let e=new nc(t).clauses.filter(o=>o.words.length>0||o.negative),[n,r]=e,s=n?.mood!=="order"&&n?.words[0];return s&&s.kind==="code"&&r?.negative&&r.verb?.term==="edit"&&r.
words.every(({term:o})=>o==="edit"||o==="manual"||o==="direct")&&r.words.push(s),e}var nc=class{clauses=[];#e;#t=br();#n;constructor(e){this.#e=e,this.clauses.push(this.#t);for(let n=0,r=e[0];r;r=e[++n]){
let{kind:s}=r;if(s==="quote")n=this.#c(n);else if(s==="open")n=this.#u(n);else if(s==="stop"||s==="colon"||s==="but")this.#i(r);else if(s==="comma")this.#a(n);else{if(this.#t.part==="dropped"||nh(this.#t,
r,e[n+1]))continue;pe(r)?this.#l(r,n):Xm(this.#e,this.#t,n)?this.#l({...r,kind:"code"},n):ec(this.#e,this.#t,n)?this.#l(rh,n):this.#d(r,n)}}}#r(e=[]){return this.clauses.push(this.#t=br([...e])),this.#t}#s(){
let e=this.#n=this.#t,n=e.words.length===0?e:this.#r(e.when);n.mood=e.mood,n.negative=n.rejected=!0}#o(){let e=this.#t;e.when.push(...e.words.splice(0)),e.negative&&!e.rejected&&!e.marks.has("forbid")&&
(e.negative=!1,e.when.push(bi)),e.where=[],e.verb=void 0,e.negative||(e.mood="fragment"),In(e)}#i({word:e}){let{words:n,mood:r}=this.#t;n.length===0&&e!==":"&&e!=="\uFF1A"&&this.#t.marks.has("not")?this.
clauses.splice(-1,1,this.#t=br()):n.length===0?this.#t.part="words":this.#r().hasSubject=e==="but"&&r!=="order"}#a(e){let n=this.#t;if(n.mood==="fragment"&&n.words.length===n.where.length)return this.#o();
let r=tc(this.#e,e),s=this.#e[r];!s||ec(this.#e,this.#t,e+1)||(Vm(this.#e,this.#t,e)?this.#r():s.word==="no"&&n.mood!=="order"?this.#r(n.when).hasSubject=!0:s.kind==="not"&&s.word!=="no"&&!this.#e[tc(
this.#e,r)]?.verb?this.#s():Mt(s)||wr(s)||Km(this.#e,this.#t,s,e)?this.#r(n.when):n.part==="where"&&(n.part="words"))}#c(e){let n=this.#e.slice(e+1,e+qA).findIndex(({kind:r})=>r==="quote");for(let r of this.#e.
slice(e+1,e+1+n))this.#t.part!=="dropped"&&pe(r)&&this.#l({...r,verb:void 0},e);return e+1+n}#u(e){let n=e+1;for(;n<this.#e.length&&this.#e[n]?.kind!=="close";)n++;let r=this.#e.slice(e+1,n),[s]=r,{marks:o,
mood:i,part:a}=this.#t;if(!s||s.kind==="example"||a==="dropped")return n;if(Mt(s)||s.kind==="instead")return this.clauses.push({...br(),mood:i,negative:!0,rejected:!0,words:r.filter(pe)}),n;if(s.term===
"use"&&this.#t.negative)return this.clauses.push({...br(),mood:"order",verb:s,words:r.filter(pe)}),n;for(let{kind:l}of r)l==="unless"||l==="only"||l==="if"||l==="time"||l==="in"?o.add("unless"):(l==="\
usually"||l==="may")&&o.add("usually");return n}#l(e,n){let r=this.#t,{word:s}=e,o=this.#e[n+1];if(e.verb&&(s==="generated"||s==="\u751F\u6210"&&o?.word==="\u7684"))return r.words.at(-1)?.term==="auto\
matic"&&r.words.pop(),this.#l({...e,term:"generated",verb:void 0},n);let i=HA.get(s);i&&o?.kind==="number"?r.marks.add(i):e.term==="improve"&&ce(s)&&r.verb&&r.words.length>1&&o?r.part="dropped":s==="u\
nder"?this.#d({...e,kind:"in"},n):s==="over"&&(r.marks.has("prefer")||/^(?:use|choose|priorit)/.test(r.verb?.term??""))?this.#s():e.term==="after"&&(o?.word==="\u624D"||o?.word==="\u518D")&&!r.negative?
(r.mood="order",this.#l(rh,n)):St(e.term)?(ce(s)?this.#o():r.part="when",r.when.push(e)):r.part==="when"||r.part==="without"||r.part==="unless"?r[r.part].push(e):(r.part==="where"?r.where.push(e):Zm(r,
e,o,this.#e[n+2]),r.words.push(e))}#d(e,n){let{kind:r,word:s}=e;this.#t.rejected&&this.#t.words.length>0&&(s==="to"||s==="for"||r==="if")&&(this.#t=this.#n??this.#t);let o=this.#t,i=s==="to"&&o.marks.
has("prefer")&&!o.verb&&o.words.length>0;if(r==="instead"||i)return this.#s();if(s==="within"&&this.#e[n+1]?.kind==="number")return o.marks.add("most");if(r==="because"||r==="example")o.part="dropped";else if(r===
"if")o.part="when";else if(r==="unless"||r==="without")o.part=r;else if(r==="time")this.#o();else if(o.part==="when"||o.part==="without"||o.part==="unless"){if(!(s==="\u5C31"||s==="\u5219"||ce(s)&&wr(
e)&&!/^(?:需要|要求)$/.test(s)))return this.#m(e,o[o.part]);In(o)}if(Mt(e))return this.#f(e,n);this.#p(e,n),o.marks.add(r)}#m(e,n){Mt(e)?n.push(bi):e.word==="\u5141\u8BB8"?n.push({...e,term:"appro\
ve"}):(e.kind==="most"||e.kind==="least"||e.kind==="always")&&this.#t.marks.add(e.kind)}#p(e,n){let r=this.#t,{kind:s,word:o}=e,i=s==="may"&&(n===0?ce(o)||o==="feel_free_to":this.#e[n-1]?.word==="you"),
a=n===0&&/^(?:be$|aim|try|strive)/.test(o)||UA.has(o);wr(e)||a||i||o==="allowed"&&r.marks.has("only")?Qm(r,e):s==="be"?eh(r,e):s==="in"?r.part="where":WA.has(o)?(r.part==="words"&&!r.verb&&(r.where=[...r.
words]),r.verb||(r.hasSubject=!1),this.#e[0]?.word==="\u5728"&&r.mood==="fragment"&&this.#e[n+1]?.kind==="word"&&(r.mood="order"),r.part="words"):yi.has(o)&&r.mood==="fragment"&&r.part==="words"?r.hasSubject=
!0:r.part==="where"&&(o==="with"||o==="to")&&(r.part="words")}#f(e,n){let r=this.#t,{kind:s,word:o}=e;if(o==="\u7981\u7528"&&r.negative)return this.#l({...e,kind:"word",term:"disable",verb:"base"},n);
let i=()=>r.marks.has("be")||r.verb!==void 0&&this.#e.slice(n+2,n+5).some(a=>a.word==="\u7684");if(o.startsWith("\u4E0D")&&(o==="\u4E0D"||r.verb)&&i()||s==="not"&&r.marks.has("that"))r.words.push(bi);else if(o===
"not"&&r.mood==="order"&&r.verb&&!this.#e[n+1]?.verb)this.#s();else{let a=r.words.length>0&&this.#e[n-1]?.kind==="and"&&s!=="banned";th(a?this.#r(r.when):r,e)}}};var sh=6,oh=600,zA=/^\[[ xX]\] /,VA=/^(?:examples?|bad|good|wrong|before|after|why|reason|rationale|problem|symptom|cause|示例|例子|例|反例|正例|原因|理由|现象|问题)$/;function ih(t){
let{statements:e,passages:n}=t,r=Jp(t),s=new Set(t.links.map(({text:i})=>i)),o=[];return e.forEach((i,a)=>{let{text:l}=i,c=n[i.passage],u=r[i.passage];if(!c||!u)return;let f=e[a-1]?.passage!==i.passage,
d=l.endsWith(":")||l.endsWith("\uFF1A"),p=Et(l.slice(zA.test(l)?4:0,oh)),m=p.splice(0,c.kind==="row"?0:KA(p)),h={index:a,statement:i,passage:c,opensPassage:f,leadsIn:d,setting:u,label:m,tokens:p,clauses:[],
directives:[]};if(o.push(h),XA(h)||s.has(l))return;let w=ah(m,p)??(f&&c.kind==="item"?u.stance:"plain");h.clauses=c.kind==="row"?JA(c):lh(rc(p),w),h.directives=h.clauses.map(Dp)}),o}function KA(t){let e=t.
findIndex(({kind:s})=>s==="colon");if(e<1||e>sh||e===t.length-1||t[e-1]?.kind==="number")return 0;let n=t.slice(0,e);return n.some(({kind:s,word:o})=>s==="if"||s==="time"||s==="open"||s==="be"||o==="m\
ust")||Rs(n)==="doubtful"?0:e+1}function XA({statement:t,passage:e,setting:n,label:r,tokens:s}){if(n.exhibit||t.text.endsWith("?")||t.text.endsWith("\uFF1F")||r.length===2&&VA.test(r[0]?.word??""))return!0;
let o=s.find(({kind:i})=>i!=="tick"&&i!=="cross");return o?.kind==="quote"||o?.kind==="example"||e.quoted&&n.lead.length>0}function ah(t,e){let n=(t[0]??e[0])?.kind;if(n==="cross")return"forbidden";if(n===
"tick")return"ordered";let r=t.length>0?Rs(t):"plain";return r==="plain"?void 0:r}function lh(t,e){let[n]=t;if(!n||n.negative||e==="plain")return t;let{marks:r}=n,s=r.has("must")||r.has("should")||r.has(
"prefer")||r.has("only");if(e==="ordered")n.mood==="fragment"&&(n.mood="order");else{if(s||r.has("always")&&n.mood==="order")return t;if(e==="doubtful"||t[1]?.negative)for(let o of t)o.doubtful=!0;else
(n.mood!=="fact"||n.verb)&&(n.verb??=n.words[0]?.verb&&n.words[0],Object.assign(n,{negative:!0,mood:"order"}))}return t}function JA({cells:t=[],header:e=[]}){return t.slice(0,sh).flatMap((n,r)=>{let s=Et(
n.slice(0,oh)),o=Et(e[r]?.slice(0,80)??""),i=(r===0?ah([],s):void 0)??Rs(o),a=lh(rc(s),i);if(!(i!=="plain"||r===0&&s.some(Mt)||s.filter(pe).length>3))for(let c of a)c.mood="fragment";return a})}var YA=G("delete disable revert rename stop old existing same private internal external temporary"),ZA=2,sc={extended:3,reworded:4},ch={near:.6,apart:.5},oc=8,Er=(t,e)=>t.text!==""&&t.text===e.text;function xi(t,e,n){
return!Er(t,e)&&(!Ot(t)&&!Ot(e)||!QA(t,e,n)||!eE(t,e))?!1:!Nn(t.facets,e.facets)&&nE(t,e,n)}function QA(t,e,n){let r=0;for(let f of t.terms)e.terms.includes(f)&&r++;if(r===0||r*2<Math.max(t.terms.length,
e.terms.length))return!1;if(r===t.terms.length&&r===e.terms.length)return!0;let s=t.terms.filter(f=>!e.terms.includes(f)),o=e.terms.filter(f=>!t.terms.includes(f));if(t.kind==="phrase"||e.kind==="phra\
se"||[...s,...o].some(f=>/^!?(?:not$|non-|-)/.test(f)))return!1;let i=wi(t.terms,t)-wi(s,t)+t.unless.filter(f=>e.unless.includes(f)).length,a=i/(i+wi(s,t)+wi(o,e)),l=n||t.aside||e.aside||!Ot(t)||!Ot(e);
if(a<(l||i<sc.reworded?ch.near:ch.apart))return!1;if(s.length===0||o.length===0){let[f="",...d]=[...s,...o];return d.length===0&&YA().has(f.replace("!",""))?!1:r>1?i>=sc.extended:t.terms.every(p=>p.startsWith(
"!"))}if(i<sc.reworded+Number(l)||mt(s,t.names)&&mt(o,e.names))return!1;let[c,u]=[uh(t,s),uh(e,o)];return!n&&r>=oc&&!mt(s,t.names)&&!mt(o,e.names)?!0:!mt(c,u)||!l&&new Set([...c,...u]).size>1}var wi=(t,{
names:e})=>t.reduce((n,r)=>n+(e.includes(r)?ZA:1),0);function uh({terms:t},e){let n=r=>!e.includes(r);return e.map(r=>{let s=t.indexOf(r);return`${t.slice(0,s).findLast(n)} ${t.slice(s).find(n)}`})}function eE(t,e){
if(_s(t.when,e.when)||_s(t.unless,e.unless)||tE(t,e))return!1;if(t.verb===""||e.verb===""||t.verb===e.verb)return!0;let n=({terms:r,when:s},o)=>!s.includes(o)&&(r.includes(o)||r.includes(`!${o}`));return n(
t,e.verb)||n(e,t.verb)}function tE(t,e){if(t.frame===0||t.frame!==e.frame||!$e(t.terms,e.terms))return!1;let n=t.terms.filter((r,s)=>r!==e.terms[s]);return n.length>0&&!n.some(r=>r===t.verb||r===`!${t.
verb}`)}function nE(t,e,n){return t.kind==="rule"&&e.kind==="rule"?!(n&&_s(t.lead,e.lead)):n?$e(t.section,e.section)&&$e(t.lead,e.lead)?!0:Ot(t)&&t.lead.length+e.lead.length===0&&(t.section.length===0||
e.section.length===0):!_s(t.lead,e.lead)}var ic=4095,rE=3,sE=.42,ac={keys(t){let e=[];for(let n=1;n<t.length;n++)e.push(t.charCodeAt(n));return e},probes(t,e){let n=[];for(let s=1;s<t.length;s++){let o=Math.min(e(t.charCodeAt(s)),16383);if(o===
0)continue;let i=o<<16|t.charCodeAt(s),a=n.length;for(;a>0&&(n[a-1]??0)>i;a--)n[a]=n[a-1]??0;n[a]=i}let r=n.length-(t.length>>1);return r<0?[]:n.slice(0,Math.min(rE,r+1)).map(s=>s&65535)},fits(t,e){let[
n,r]=[t.length-1,e.length-1];if(n*2<r||r*2<n)return!1;let[s,o,i]=[0,0,0];for(let l=0;l<n;l++){let c=t.charCodeAt(l+1),u=0;for(;u<r&&e.charCodeAt(u+1)!==c;)u++;u!==r&&(s|=1<<l,o|=1<<u,i++)}return i*2<Math.
max(n,r)||i<(n+r-i)*sE?!1:!(n===r&&i===n-1&&s===o&&i<oc)&&!(t.charCodeAt(0)&ic&~s&&e.charCodeAt(0)&ic&~o)}};function oE({terms:t,names:e,text:n}){let r=0;for(let s of e)r|=1<<t.indexOf(s);return String.
fromCharCode(16384|r&ic)+(t.length>0?Ar(t):n)}function dh(t,e){let n=e.map(oE),r=[];return Ho(n,ac,(s,o)=>{let i=o.find(a=>{let[l,c]=[e[a],e[s]];return l&&c&&xi(l,c,!0)&&!iE(t,l,c)});i!==void 0&&r.push(
[s,i])}),{signs:n,lines:e.map(s=>gi.pack(s)).join(hr),within:r}}var fh=({text:t})=>/^[^:：]{1,30}(?=[:：])/.exec(t)?.[0];function iE({statements:t,passages:e},n,r){let[s,o]=[n,r].map(({statement:i})=>e[t[i]?.
passage??-1]);return!s||!o||s===o||e[o.parent]===s||s.kind==="row"&&o.kind==="row"||s.ordered&&o.ordered&&(n.kind!=="rule"||r.kind!=="rule")||t[r.statement-1]?.passage===t[r.statement]?.passage&&Er(n,
r)?!0:s.heading===o.heading&&!Er(n,r)&&(n.terms.length!==r.terms.length||fh(s)!==fh(o))}var ph={test:G("test unit_test coverage"),format:G("format indent"),typecheck:G("type typecheck"),errors:G("error"),speed:G("performance efficient performant optimize fast \u9AD8\u6548 \u9AD8\u6027\u80FD"),
security:G("security secure securely"),docs:G("document comment"),naming:G("name"),build:G("build"),lint:G("code style convention best_practice quality lint \u89C4\u8303 \u6700\u4F73\u5B9E\u8DF5 \u8D28\u91CF")},
mh=G(As),[ki,vi,aE]=[G(Ss),G(Es),G(Jo)],[hh,gh,lE]=[G(_p),G(Yo),G(Zo)],cE=G(`${Ss} ${Es} ${As}`),uE=G(`${Tp} ${ai.map(({answers:t})=>t.replace(/\S*\+\S*|=/g," ")).join(" ")}`),yh=new Set(["code","numb\
er","example","quote","open"]),fE=16;function bh(t,e){let n=Te(()=>EE(t,e)),r=e.map(a=>dE(a)?mE(a,n()):void 0),s=r.filter(a=>a!==void 0);if(s.length===0)return s;let o=pE(t,e,r),i=new Set(t.links.map(
({statement:a})=>a));return s.filter(({statement:a})=>!i.has(a)&&!o.has(t.statements[a]?.passage??-1))}function dE({passage:t,leadsIn:e,tokens:n,label:r}){return t.kind==="row"||e||n.some(({kind:s})=>yh.
has(s))?!1:n.some(({term:s})=>cE().has(s))||r.some(({term:s})=>vi().has(s))}function pE({passages:t},e,n){let r=new Set;for(let[s,{statement:o,passage:i,tokens:a}]of e.entries())(i.followedBy==="code"||
i.followedBy==="table")&&r.add(o.passage),!(n[s]||a.filter(Dn).length===0)&&(r.add(o.passage).add(i.parent),/[:：]$/.test(t[i.leadIn]?.text??"")&&r.add(i.leadIn));return r}var Dn=t=>pe(t)&&!aE().has(
t.term)&&!ki().has(t.term)&&!vi().has(t.term)&&!mh().has(t.term);function mE(t,e){let{index:n,clauses:r,tokens:s,label:o}=t,[i]=r;if(!i)return;let a=r.flatMap(m=>[...m.words,...m.when,...m.without,...m.
unless]);if(a.length>fE||a.length<(i.mood==="order"?1:2))return;let l=a.filter(m=>wE(m,i)),c=a.filter(Dn).length,u=l.find(m=>c===0&&i.words.includes(m)||xE(m,i))??(c===0?hE(i):void 0)??gE(o,c,a.length);
if(!u||AE(o,s)||yE(r)||bE(i,s)||i.verb?.term==="make"&&!i.negative&&gh().has(u.term)||i.where.includes(u)&&i.words.length-i.where.length===1&&u!==a.at(-1)||u===i.verb&&c>0&&i.when.some(({term:m})=>St(
m))||!(i.mood==="order"?!vE(i,a):(e(t)||o.some(({term:m})=>ki().has(m)))&&!SE(r,a))||c>kE(i,l,a.length))return;let d=[...a,...o],p=Object.keys(ph).find(m=>d.some(({term:h})=>ph[m]().has(h)));return{statement:n,
word:u.word.replaceAll("_"," "),...p&&{theme:p}}}function hE({words:t,mood:e,when:n}){if(!(e!=="order"||n.length>0||t.some(({term:r})=>r==="existing"||r==="establish")))return t.find(({term:r})=>mh().
has(r))}var gE=(t,e,n)=>e*4<=n&&!t.some(Dn)?t.find(({term:r})=>vi().has(r)):void 0;function yE([t,...e]){return t?.verb?.term==="consider"&&t.words[1]?.word.endsWith("ing")&&t.words.some(Dn)?!0:e.some(
({words:n,rejected:r})=>!r&&n.filter(Dn).length>1)}function bE({words:t},e){let n=e.findIndex(({kind:r,word:s})=>r==="that"||s==="with");return ki().has(e[n-1]?.term??"")?!1:n>1&&e.slice(n).some(r=>Dn(
r)&&t.includes(r))}function wE(t,{verb:e,when:n,words:r}){return t===e&&vi().has(t.term)?n.length===0||r.length>1||t.term==="think":ki().has(t.term)&&!(t===e&&/^(?:clear|clean|secure)$/.test(t.word))}
function xE(t,{words:e,where:n,when:r}){if(r.includes(t))return r.length===1&&hh().has(t.term);let s=e.slice(1,Math.max(1,e.indexOf(t)));return e.includes(t)&&!n.includes(t)&&!s.some(({term:o})=>o==="\
improve")}function kE({mood:t},e,n){let r=Math.floor(n/3);return t!=="order"?Math.min(r,e.length>1?1:0):e.some(({term:s})=>hh().has(s))?n<6&&e.some(({term:s})=>s==="proper")?n-2:Math.min(2,Math.ceil(n/
2)):Math.min(r,e.length>1?2:1)}var vE=({negative:t,marks:e,words:[n],verb:r},s)=>t&&e.has("not")&&n!==r&&s.some(({word:o})=>ce(o)),SE=(t,e)=>t[0]?.negative===!0||e.some(({term:n})=>gh().has(n));function AE(t,e){
let n=({kind:s,word:o,term:i})=>yh.has(s)||o==="one"||uE().has(i)&&!ce(o),r=(s,o)=>o>0&&s.capital&&Dn(s);return t.some(n)||e.some((s,o)=>n(s)||r(s,o))}function EE({headings:t},e){let n=j(e,({passage:o})=>o.
heading),r=new Map,s=o=>{let i=n.get(o)??[];return i.filter(({clauses:a})=>a[0]?.mood==="order").length*2>=i.length?!0:Et(t[o]?.text??"").some(({term:a})=>lE().has(a))};return({passage:o,statement:i})=>o.
kind==="item"&&o.text===i.text&&(o.text.startsWith("[")||T(r,o.heading,()=>s(o.heading)))}var OE=new WeakMap,_E=new Map,ht=t=>T(_E,t,()=>({name:t,run:e=>T(OE,e,()=>TE(e))[t]}));function TE(t){let e=ih(t),n=t.statements.map(({text:o})=>Em(o)),r=[],s=[];for(let o of e){let i=Tm(o);s.push(...i),
r.push(...qm(o,n[o.index]??"",i.filter(hn)))}return{claims:e.map(Bm),keys:n,vagueness:bh(t,e),repeats:dh(t,r),clashes:Wm(t,s)}}var $E=3,RE=ht("clashes");function wh(t){let e=l=>t.analyse(l,RE),n=Uo(l=>e(l).lines,Cm),r=new Map,s=new Map,o=l=>s.get(l)===Wo,i=(l,c,u)=>{let f=[l,c].map(({file:d,item:p})=>`${p} ${d.path}`).join(`
`);r.has(f)||o(c.file)||(r.set(f,{first:l,second:c,...u}),s.set(c.file,(s.get(c.file)??0)+1))};yr(t,l=>e(l).signs,mi,(l,c)=>{let{file:u}=l;if(o(u))return;let f={file:u,item:n(l).statement},d=$E;for(let p of c){
let m=p.file.scope.folder!==u.scope.folder,h=hi(n(p),n(l),m?"nested":"folder");if(!(!h||!t.overlaps(p.file,u)||Gm(p.file,f))&&(i({file:p.file,item:n(p).statement},f,h),--d===0))return}});for(let l of t.
files)for(let[c,u,f]of e(l).within)i({file:l,item:c},{file:l,item:u},f);return[...r.values()]}var CE={start:0,end:0,text:""},xh=({file:t,item:e})=>t.document.statements[e]??CE,_t=t=>t.file.source.place(xh(t)),gn=t=>xh(t).text;var kh=F({id:"contradiction",severity:"warning",summary:"Two statements that govern the same paths cannot both be obeyed.",why:`An agent that receives both follows either, and not always the same one.\


It fires on two answers to an exclusive choice (package manager, test runner, formatter, framework, indentation, quotes, naming, reply language, merge strategy, base branch and more), two numbers for \
one quantity, an order against a prohibition of the same thing, and a reversed preference. It also compares the files of different tools for one folder.

A stated default, an exception, a condition, a heading that names another language or part, or "in this package" settles it.`,limits:["A conflict that takes reasoning about the code, or shares no word\
s or synonyms, is missed.","Code blocks are not read.","It stays quiet where one rule could be an exception to the other."],examples:[{title:"A migration left half done",files:{"AGENTS.md":`- Use pnpm\
 to install dependencies.

## Setup

- \u4F9D\u8D56\u4E00\u5F8B\u7528 yarn \u5B89\u88C5\u3002
`},findings:['AGENTS.md:5:3 "\u4F9D\u8D56\u4E00\u5F8B\u7528 yarn \u5B89\u88C5\u3002" contradicts "Use pnpm to install dependencies."']},{title:"A package that says it differs",files:{"AGENTS.md":`- In\
dent with spaces.
`,"printer/AGENTS.md":`- In this package, indent with tabs.
`},findings:[]}],*check(t){for(let{first:e,second:n,issue:r,topic:s}of wh(t)){let o=e.file===n.file,i=e.file.scope.folder!==n.file.scope.folder,[a,l]=[gn(e),gn(n)];yield{at:_t(n),message:`${Oe(l,60)} \
contradicts ${Oe(a,60)}${o?"":` in ${e.file.path}`}`,label:r,help:i?'delete the one that is out of date, or say that this one holds "in this package"':"delete the one that is out of date, or say when \
each applies",notes:o?[]:t.precedence(e.file,n.file),related:[{at:_t(e),label:"the other rule"}],key:[a,l].sort().join(`
`),group:s?`${e.file.scope.folder}
${s}`:`${e.file.path}
${e.item}`,summary:Oe(l,60)}}},collapse:([{message:t},...e])=>({message:`${t}, with ${P(e.length,"more conflict")} like it`})});var lc=String.raw`\b(?:do(?:es)? not|don['’]t|doesn['’]t|never|must not|should not|avoid|no need to)\s{1,9}(?:\w{1,20}\s{1,9})??`,vh="(?:\u4E0D\u8981|\u4E0D\u5F97|\u4E0D[\u5E94\u61C9]|\u4E0D\u518D|\u4E0D\u80FD|\u7981\u6B62|\u52FF|[\u4E25\u56B4]\u7981|[\u522B\u5225])(?:\u5728[^\uFF0C\u3002\uFF1B\\n]{1,30}?)?(?:\u76F4\
\u63A5|\u518D)?",cc=String.raw`(?:\s{1,9}(?:or|and|through|route|inline|copy|load|an?|any|the|of|for|root|shared|new|more|separate|nested|other|line|file)\b){0,6}`,Sh="(?:\u6839\u76EE[\u5F55\u9304]|\u5B50\u76EE[\u5F55\u9304]|\u5D4C\u5957|\u4EFB\u4F55|\u65B0|\u7684|\u4E0B|\u4E2D){\
0,5}",Ds=String.raw`[\s\x60*@["“]{0,12}(?<file>[\w./*-]{0,200}\.md\b|this file|本文件)`,IE=String.raw`(?:@-?)?(?:import|inlin|includ|embed)(?:e|ing|ding)?\b`,Ah="(?:[\u5BFC\u5C0E\u532F]\u5165|\u5F15\u5165|\u5F15\u7528|[\u5185\u5167][\u8054\u806F\u5D4C])",
LE=[["import",`${lc}${IE}${cc}${Ds}`],["import",String.raw`${lc}(?:add|use|write|put)${cc}(?=[\s\x60]{1,9}@)${Ds}`],["import",`${vh}(?:[\u7528\u4EE5]\\s?@\\s?)?${Ah}${Sh}${Ds}`],["import",String.raw`(?<![\w./*-])(?<file>[\w./*-]{0,200}\.md|this file|本文件)[\x60*\s]{0,9}(?:(?:(?:must|should) (?:not|never) be|is (?:deliberately|intentionally) not) (?:imported|inlined)|(?:不[应應得要能]|禁止)被${Ah})`],
["create",String.raw`${lc}(?:create|add|commit)\b${cc}${Ds}`],["create",`${vh}(?:[\u521B\u5275]\u5EFA|\u65B0[\u5EFA\u589E]|\u6DFB\u52A0|\u63D0\u4EA4)${Sh}${Ds}`]],ME=new WeakMap,Eh;function NE(t){return/\.md\b|this file|本文件/i.
test(t.text)?(Eh??=LE.map(([e,n])=>[e,new RegExp(n,"gi")]),Eh.flatMap(([e,n])=>[...t.text.matchAll(n)].map(({0:r,groups:s,index:o})=>({against:e,written:s?.file?.endsWith(".md")?s.file:"",nested:/\bnested\b|\*\/|子目[录錄]|嵌套/i.
test(r),line:t.lineOf(o)})))):[]}function Si(t,e,n){let r=X(_(n)).flatMap(s=>[M(e),"AGENTS.md"].map(o=>x(s,o)));for(let s of N([e,n,...r].flatMap(o=>t.source(o)??[]))){let o=_(s.path),i=({written:c,nested:u},f)=>c===
""?s.path===f:u?M(c)===M(f)&&_(f)!==o:[o,""].some(d=>t.resolve(d,c)===f),a=c=>c.against==="import"?i(c,n):!t.has(e)&&(i(c,e)||!c.nested&&c.written===M(e)),l=T(ME,s,()=>NE(s)).find(a);if(l){let c=l.against===
"import"?`importing ${n}`:`creating ${e}`;return`${s.path}:${l.line} forbids ${c}`}}}function yn(t,e,n){let r=x(n,e.name),s=e.alsoAt===void 0?r:x(n,e.alsoAt);return!t.has(r)&&t.isFile(s)?s:r}var Ps=(t,e)=>`@${ct(_(t),e)}`;function Pn(t,e){let n=e.bytes<256?/^[\w./-]+\.md$/.exec(e.text.
trim())?.[0]:void 0,r=n===void 0?void 0:t.resolve(_(e.path),n);return r!==void 0&&r!==e.path&&t.isFile(r)?r:void 0}function Oh(t,e,n,r){let s=yn(t,n,_(r)),o=Si(t,s,r);if(o)return o;let i=Ps(s,r);if(!t.
has(s))return[{kind:"create",path:s,text:`${i}
`}];let a=t.source(s);if(t.isFolder(s))return`${s} is a folder`;if(a?.path!==s)return`${s} is a link, and we never write through one`;if(Pn(t,a)===r)return[{kind:"edit",at:a.top,text:i}];let l=e.problems.
find(({at:f,target:d,fix:p})=>p&&f.path===s&&d===r);if(l?.fix)return l.fix.changes;let c=ve(a.text),u=a.blank||a.text[c]===`
`?`
`:`

`;return[{kind:"edit",at:a.place({start:c,end:c}),text:uc(a)+i+u}]}var uc=({text:t,bom:e})=>e||ve(t)>0?`
`:"",Or=(t,e)=>M(e)===t.name;var DE=5,PE=3,FE=.6,jE=.25,GE=/\b(?:auto-?)?generated (?:by|from|with|file)\b|\bauto-?generated\b.{0,40}\b(?:do not|don't) edit|\bdo not edit (?:this (?:file|copy)|directly|by hand|manually)|<!-- source: \.ruler\/|自动生成.{0,30}(?:勿|不要)|自動(?:生成|產生).{0,30}(?:勿|不要)|(?:本|此)文件由.{1,60}生成/i,
BE=[".rulesync",".ruler"],WE=ht("keys"),_h=t=>[t.charCodeAt(0)],HE={keys:_h,probes:_h,fits:(t,e)=>t===e},UE=new WeakMap,qE=new WeakMap,Fs=t=>T(qE,t,()=>zE(t));function zE(t){let e=s=>t.analyse(s,WE),n=new Map;
yr(t,e,HE,({file:s},o)=>{let i=T(n,s,()=>new Map);o.forEach(({file:a},l)=>{a!==o[l-1]?.file&&i.set(a,(i.get(a)??0)+1)})});let r=new Map;for(let[s,o]of n){let i=([p,m])=>VE(m,e(s).length,e(p).length)&&
t.overlaps(p,s),a=[...o].filter(i),[l,c]=a.find(([p])=>!r.has(p))??a[0]??[];if(!l||c===void 0)continue;let[u,f]=[Th(e(s),e(l)),Th(e(l),e(s))],d=Nt(t,s)||Nt(t,l);r.set(s,{file:s,original:l,shared:c,added:u,
missing:f,generated:d})}return r}function VE(t,e,n){if(t===e&&e===n)return t>=PE;let[r,s]=[Math.min(e,n),Math.max(e,n)];return t>=DE&&t>=r*FE&&t>=s*jE}function Th(t,e){let n=new Set(e);return new Set(
t.flatMap((r,s)=>n.has(r)?[]:[s]))}function KE(t){let e=t.slice(ve(t)).slice(0,600),r=e.split(`
`).filter(Boolean).slice(0,2).filter(s=>/^[#>*_]{1,3}(?![*_] )|this file|本文件|此文件/i.test(s)&&!s.startsWith("* "));return[...e.match(/<!--[^]*?(?:-->|$)/g)??[],...r].join(`
`)}function Nt({tree:t},e){return T(UE,e,()=>GE.test(KE(e.source.text))||BE.some(n=>t.isFolder(n)))}var js=(t,e)=>Fs(t).get(e)?.original??e;var Gs={kind:"text",depth:0};function XE(t,{passages:e,headings:n,links:r,comments:s}){let o=new Map([[ve(t),Gs]]),i=d=>{let p=/(?:^|\n)( {0,3})$/.exec(t.slice(Math.max(0,d-4),d))?.[1],m=d-(p?.length??
0);return m===0||t[m-1]===`
`?m:void 0},a=(d,p)=>{let m=i(d);m!==void 0&&o.set(m,p)},l=e[-1];for(let d of e){if(d.parent!==-1||d.quoted)continue;let p=d.ordered&&l?.ordered&&d.heading===l.heading,m=d.kind==="item"?"item":d.followedBy===
"list"?"lead-in":"text";d.kind!=="row"&&!p&&a(d.start,{kind:m,depth:0}),l=d}for(let{start:d}of r)/^\[[^\]\n]+\]:/.test(t.slice(d,d+200))&&a(d,Gs);let c=n.filter(({depth:d})=>d===1),u=/\S/g,f=d=>(u.lastIndex=
d,u.exec(t)?.index??t.length);n.forEach(({start:d,end:p,depth:m,sectionEnd:h,text:w},y)=>{let g=f(p),b=y===0&&w.endsWith(".md"),E=b||y===0&&m===1&&c.length===1;a(d,g>=h&&!b?Gs:{kind:E?"title":"heading",
depth:m});let O=t.lastIndexOf(`
`,g)+1;O>p&&g<t.length&&!o.has(O)&&o.set(O,Gs)});for(let{start:d,end:p}of s.filter(({block:m})=>m).reverse()){let m=i(f(p))??-1,h=o.get(m);h?.depth===0&&o.delete(m),a(d,h?.depth===0?h:Gs)}return o}function Bs(t,e){
let n=[...XE(t,e)].sort(([s],[o])=>s-o),r;return n.flatMap(([s,o],i)=>{let a=t.slice(s,n[i+1]?.[0]),l=a.trimEnd(),c=l.replace(/^[ \t]*[-*+][ \t]/gm,"- ").replace(/\s+/g," ").trim(),u={...o,text:l,key:c,
touches:r};return r=a.slice(l.length).split(`
`).length>2?void 0:c,c===""?[]:[u]})}function Fn(t,e){let n=[],r=0,s=!1;for(let o of t.toReversed()){let i=o.depth>0?o.depth<r:!e(o)||o.kind==="lead-in"&&s;s=o.kind==="item"&&(s||i),i&&(n.push(o),r=o.
depth||1/0)}return n.reverse()}function Ai(t){return t.map(({text:n,kind:r,touches:s},o)=>{let i=t[o-1],a=r==="item"&&i?.kind==="item"&&(s??i.touches)!==void 0;return`${!i||a||s===i.key?"":`
`}${n}
`}).join("")}function Oi(t,e,n,r){let{tree:s}=t,o=[],i=[];for(let l of r){let c=yn(s,n,_(l)),u=t.fileAt(c);if(u&&Nt(t,u))return{manual:`${c} is generated, so change its source`};let f=Oh(s,e,n,l);if(typeof f=="str\
ing")return{manual:f};o.push(...f),i.push(c)}return{fix:{title:`${o.every(({kind:l})=>l==="create")?"create":"import AGENTS.md in"} ${q(i,3)}`,safe:!0,changes:o}}}function JE({path:t,text:e},n){if(_e.
some(({bridge:o})=>o&&Or(o,t)))return Ps(t,n);let r=`[AGENTS.md](${ct(_(t),n)})`;return!new RegExp("\\p{sc=Hiragana}","u").test(e)&&e.replace(new RegExp("\\P{sc=Han}+","gu"),"").length>e.length/10?`\u5171\u7528\
\u7684\u8BF4\u660E\u89C1 ${r}\u3002`:`The shared instructions are in ${r}.`}function Ei(t,e,n){let r=JE(t,e),s=n.filter(({key:i})=>i!==r),o=`${uc(t)}${r}
${s.length>0?`
${Ai(s)}`:""}`;return{kind:"edit",at:t.place({start:ve(t.text),end:t.text.length}),text:o}}function $h({tree:t},e,n){let{source:r,path:s,scope:o}=n,i=t.resolve(Rn(s),"AGENTS.md");if(t.realPath(i)!==e.
path||M(s)==="AGENTS.md"||n.via!=="name"||o.globs||o.onRequest)return;let a=({text:f})=>f.slice(ve(f)).trim();if(a(r)===a(e.source))return{title:`replace ${s} with a bridge`,safe:!0,changes:[Ei(r,i,[])]};
let l=new Set(Bs(e.source.text,e.document).map(({key:f})=>f)),c=Fn(Bs(r.text,n.document),({key:f})=>l.has(f)),u=Ei(r,i,c);if(u.text!==r.textAt(u.at))return{title:`reduce ${s} to a bridge and its own l\
ines`,safe:!1,changes:[u]}}var YE=3,fc=`- Store money as integer cents.
- Write timestamps in UTC.
- Name foreign keys after their table.
- Add one migration per schema change.
- List new environment variables in the pull request.
`,Ch=F({id:"copied-file",severity:"warning",summary:"One instruction file is a full or drifted copy of another.",why:"Copies drift: a rule gets added or corrected in one, and the tools that read the o\
ther never learn of it.\n\nIt fires when two files govern the same paths and at least 60% of the shorter one's statements stand in the other, and it shows where they differ. It replaces the findings of \
`duplicate-rule` between the two. Symbolic links are not copies, nor are files that a generator such as rulesync or ruler writes.",limits:["A translated or thoroughly reworded copy is left to `duplica\
te-rule`.","Code blocks are not compared."],fixes:"Replaces an identical copy of an AGENTS.md with a bridge. With `--unsafe`, reduces a drifted one to a bridge and the lines that only it has.",examples:[
{title:"CLAUDE.md began as a copy and missed a rule",files:{"AGENTS.md":`${fc}- Wrap purchases in one transaction.
`,"CLAUDE.md":fc},findings:["CLAUDE.md:1:1 CLAUDE.md is a copy of AGENTS.md that has drifted: it lacks 1 statement"]},{title:"A bridge",files:{"AGENTS.md":fc,"CLAUDE.md":`@AGENTS.md
`},findings:[]}],*check(t){for(let e of Fs(t).values()){let{file:n,original:r,added:s,missing:o,generated:i}=e;i||(yield{at:n.source.top,message:ZE(e),help:t.covers(r,n)?`delete what ${r.path} already\
 says, as every tool that receives this file receives that one too`:`keep the shared text in ${r.path} alone, and reduce this file to an import of it or a link to it`,related:[{at:r.source.top,label:"\
the original"},...Rh(n,s,"only in the copy"),...Rh(r,o,"missing from the copy")],fix:$h(t,r,n),key:r.path,wholeFile:!0,causes:[`copy ${n.path}`,`copy:${n.path}:${r.path}`]})}}});function ZE({file:t,original:e,
added:n,missing:r}){let s=[...r.size>0?[`lacks ${P(r.size,"statement")}`]:[],...n.size>0?[`has ${P(n.size,"statement")} of its own`]:[]],o=`${t.path} is a copy of ${e.path}`;return s.length===0?o:`${o}\
 that has drifted: it ${s.join(" and ")}`}var Rh=(t,e,n)=>[...e].slice(0,YE).map(r=>({at:_t({file:t,item:r}),label:n}));var Ih=`- Round half up.
`,Lh=F({id:"dead-entry",severity:"warning",summary:"An OpenCode instructions or references entry resolves to nothing, or to something that was not meant.",why:"OpenCode skips an entry that names no fi\
le, and says nothing. Entries in `instructions` start at the project, not at the config file; a folder and a `!pattern` do nothing. A `references` value that does not start with `.`, `/` or `~` is tak\
en for a git repository.",limits:["An entry for an ignored file, a submodule or the home folder is checked only with `--home`, and a URL only with `--fetch`."],examples:[{title:"A path that starts at \
the config file",files:{".opencode/opencode.json":`{ "instructions": ["money.md"] }
`,".opencode/money.md":Ih},findings:['.opencode/opencode.json:1:20 "money.md" in .opencode/opencode.json gives OpenCode nothing: entries start at the project, not at the config file']},{title:"A glob \
that matches",files:{"opencode.json":`{ "instructions": ["docs/*.md"] }
`,"docs/money.md":Ih},findings:[]}],check:t=>Ve(t,"entry").map(e=>({...e,group:`${e.at.path} ${e.fault}`,summary:e.help})),collapse:Ke});function QE(t,{folder:e,globs:n=[],pattern:r}){let s=n.map(a=>a.replace(/^\.?\//,"").replace(/\{([^,}]*)[^}]*\}/g,"$1").replace(/\*\*\//g,"").replace(/[*?]+/g,"x"));return n.some(a=>zt(a.split("/")[0]??
""))&&r!==void 0&&t.store.nestedRepositories().length>0||s.some(a=>t.isBeyondSight(t.resolve(e,a)))}var Mh=t=>`---
paths: "${t}"
---

- Round half up.
`,Nh=F({id:"dead-glob",severity:"warning",summary:"A scoped rule matches no file, in its tool's glob dialect.",why:"A rule whose globs match nothing is never attached. Files were moved, or the glob wa\
s written in the dialect of another tool: `*.ts` means any depth to Claude Code and Copilot, but only the root to Cursor, and `./src/**` never matches in Claude Code.",limits:["A rule is reported only\
 if all of its globs are dead, and not if one aims at ignored files or could match in a submodule."],examples:[{title:"A leading ./ in a rule for Claude Code",files:{".claude/rules/money.md":Mh("./src\
/**"),"src/money.ts":`export {}
`},findings:[".claude/rules/money.md:2:1 Claude Code never attaches .claude/rules/money.md: no file matches ./src/**"]},{title:"The same glob without it",files:{".claude/rules/money.md":Mh("src/**"),"\
src/money.ts":`export {}
`},findings:[]}],*check({tree:t,contexts:e}){let n=new Set;for(let{tool:r,files:s}of e)for(let{path:o,source:i,scope:a,when:l}of s){let{pattern:c,globs:u=[]}=a;!c||l!=="later"||!r.owns?.test(o)||D(o)||
n.has(i.path)||(n.add(i.path),!(Xt(t.files,a.folder).some(f=>c.matches(f))||QE(t,a))&&(yield{at:c.at,message:`${Se(r)} never attaches ${o}: no file matches ${q(u,3,"or")}`,notes:[c.dialect],help:"corr\
ect the pattern, or delete the rule if its files are gone",tools:[r.id],key:u.join(","),group:`${r.id} ${a.folder}`,summary:q(u,3,"or")}))}},collapse:Ke});var eO=/\be\.?g\b|\b(?:for (?:example|instance)|examples?(?: usage)? ?[:|]|such as|like|say|suppose|imagine|hypothetical|ex:|patterns?:|format:|(?:each|every) (?:\w+ ){1,2}(?:has|have|contains?|gets?|needs?|includes?)|becomes|maps? to)(?!\w)|例如|比如|譬如|[示举舉范範]例|例[:：]|假[设設]|形如|类似|類似|(?:^|[(（，,：:、\s])如(?![果下需有无無何])/,
dc=/\b(?:removed|deleted|dropped|retired|deprecated|obsolete|no longer|formerly|previously|used to (?:be|live)|(?:is|are) gone|does(?: not|n't) exist|do(?: not|n't) exist|not yet|planned|upcoming|future|todo)\b|已(?:经|經|被)?(?:删|刪|移除|废|廢|弃|棄|下线)|不再|不存在|[废廢][弃棄]|[弃棄]用|曾[经經]|原[来來先]|以前|尚未|[计計][划劃]中|待[创建創实實]/,
pc=/\b(?:if|when|where|unless|whether)\b[^,;]{0,60}\b(?:exists?|present|available|missing|absent|defined|found|applicable|there is|has one)\b|\boptional(?:ly)?\b|\b(?:git-?ignored|untracked|not (?:committed|tracked|checked in)|local[- ]only|or (?:the )?(?:equivalent|similar))\b|(?:如果?|若)[^，。]{0,30}存在|(?:如果?|若)有(?:的[话話])? ?(?:$|[)）§])|可[选選]|不提交|不入[库庫]/,
mc=/\b(?:upstream|downstream|(?:other|another|separate|sibling|that|those|cloned|external|target|consumer|consuming|user's|their|your own) (?:[\w-]+ )?(?:repo|repos|repository|repositories|projects?|workspace)|(?:inside|in) the (?:container|image|archive|bundle|tarball))\b|§ repo(?:sitory)?\b|§ ?[仓倉][库庫]|上游[仓倉]|(?:其他|其它|另一个|另一個|外部|目[标標]|用[户戶])的?(?:[仓倉][库庫]|[项項]目|專案)/,
tO=/\b(?:not|never|no|nor|avoid|without|instead of|rather than|forbidden|prohibited|wrong|bad|incorrect)\b|n't\b|[❌🚫✗]|不要|不得|不能|不可|不[应應]|不[准準许許]|不用|不使用|不是|不放|禁止|[严嚴]禁|勿|避免|而非|[没沒]有|[无無]需|[错錯][误誤][:：示做]|(?<![特分区區识識类類级級个個性告])[别別](?![名的人处處])/u,
nO=/(?:not|never|n't|avoid)(?: \w+ly| ever| hand)?[ -](?:edit|duplicat|reimplement|modif|chang|touch|alter|bypass|skip|forget|remov|delet|renam|import)|without (?:first )?(?:running|reading|updating)|(?:不要|不得|不能|不可|禁止|[严嚴]禁|勿|[别別])(?:直接|手[动動工]|随意|隨意|擅自)?(?:修改|改[动動]?|[编編][辑輯]|跳[过過]|忘|[删刪])/,
rO=/\b(?:creat(?:e|es|ed|ing)|(?:auto-?|re)?generat(?:e|es|ed|ing)|scaffold\w*|produc(?:es?|ed)|emit(?:s|ted)?|outputs?|artifacts?|writes|written|saved?|saves|download(?:s|ed)?|cached|installs|installed|copied|at runtime|temporary|scratch)\b|[创創]建|新建|建立|生成|[产產][出物生]|[输輸]出|保存|[写寫]入|下[载載]|[缓緩]存|[临臨][时時]/,
sO={example:{before:eO,after:/^[^,;]{0,20}\b(?:for (?:example|instance)|is an example)|^ ?(?:→|->|=>)/,introduction:/\be\.?g\b|\b(?:examples?|such as|for instance|like)\b|例如|比如|[示举舉范範]例/,
heading:/\b(?:examples?|samples?|templates?)\b|[示举舉范範]例|模板/},forbidden:{clause:tO,after:/^[ §,、]*(?:(?:is|are) (?:not|never|forbidden|prohibited|banned)|(?:will|would|does) ?(?:not|n't|fail)|won't|fails|(?:will |would )?(?:breaks?|corrupts?))\b|^ ?[会會](?:破[坏壞]|[报報][错錯]|失[败敗])/,
introduction:/^\W*(?:\w+ )?(?:do not|don't|never|avoid|forbidden|wrong|bad|not)\b|[❌🚫]|禁止|不要|[严嚴]禁|[错錯][误誤]/mu,heading:/\b(?:don'?ts?|do not|never|avoid|forbidden|prohibited|anti-?patterns?)\b|[❌🚫]|禁止|不要|[严嚴]禁/u},
gone:{before:dc,clause:/\b(?:old|legacy|former|was|were|replac(?:es|ed|ing)|supersedes|(?:moved|migrated|renamed|ported|split|extracted)(?: \w+)? (?:from|off)|renam(?:e|ed)|delete|remove)\b[^§]{0,24}$|[旧舊原]的?[^§]{0,6}$|(?:取代|替代|[删刪]除|移除)了? ?$/,
after:new RegExp(`${dc.source}|^[^\xA7]{0,24}\\b(?:(?:was|were|been|got|is|now) (?:moved|renamed|replaced|merged|split|folded|superseded)|moved to|became)\\b|^[^\xA7]{0,8}(?:\u5DF2|\u88AB)(?:[\u8FC1\u9077]\u79FB|\u79FB[\u5230\u81F3\u52A8\u52D5]|\u6539|\u91CD\u547D\u540D|\u5408[\u5E76\u4F75]|\u62C6\
\u5206|\u66FF|\u53D6\u4EE3)`),introduction:dc,heading:/\b(?:removed|deprecated|planned|roadmap|future|history|changelog|proposed|recent changes)\b|已[删刪移]|[废廢][弃棄]|[规規计計][划劃]|[历歷]史|[变變]更[记記]/},
optional:{before:pc,after:pc,clause:/\b(?:if|any)\b[^§]{0,20}$/,introduction:pc},made:{before:rO,clause:/\b(?:add|write|make|start|introduce|keep|maintain) (?:an?|one|new)\b(?:(?! (?:to|in|into|under|inside) )[^§]){0,30}$|\b(?:add|new)(?: file| folder| directory)?:? $|\b(?:copy|move|rename|extract|write|log|dump|export|clone)\b.{0,80} (?:to|as|into) $|(?:新增|添加|(?:[复複][制製]|重命名|命名).{0,20}[为為到成]) ?$/,
after:/^[^§]{0,60}\b(?:created?|(?:auto-?|re)?generated|produced|written|built|downloaded|output|artifacts?|at runtime)\b|^[^§]{0,20}(?:[创創]建|新建|生成|[产產]物)/,introduction:/\b(?:create[sd]?|generate[sd]|outputs?|produces|writes|artifacts)\b|[创創]建|新建|生成|[输輸]出|[产產][出物]/,
heading:/\b(?:generated|outputs?|artifacts)\b|生成|[输輸]出|[产產][出物]/},elsewhere:{before:mc,after:mc,introduction:mc}},oO=["before","after","introduction","heading"],iO=/[;；。—]| - |\b(?:but|so|then|until|unless)\b|[,，](?! ?(?:§|$|or\b|and\b|nor\b))/;
function st(t,e){let n=sO[e],r=n.clause?t.before.split(iO).at(-1)??"":"";return e==="forbidden"&&nO.test(r)?!1:n.clause?.test(r)===!0||oO.some(s=>n[s]?.test(t[s]))}var _r=t=>/[<>{}$%*?…]|\.{3}|某|(?:^|\/)(?:test_)?(?:path|file|filename|module|script|example|x)(?:[._](?:test|spec))?\.\w+$/.
test(t)||/(?:^|[/_.:@-])(?:foo|bar|baz|qux|x{2,}|y{3,}|xyz|abc|my|your|some|n{3,}|name)(?:$|[/_.:-])/i.test(t)||/(?:^|[/:])(?:my|your|some|xxx|foo|My|Your|Some|Xxx|Foo)[A-Z]|[a-z](?:Name|Xxx)(?:Here)?(?:$|[/.])|YYYY|\bpath\/to\b/.
test(t);var hc=300,aO=/^\.(?:[cm]?[jt]sx?|vue|svelte|astro|md[cx]?|rst|adoc|txt|json[c5l]?|ya?ml|toml|ini|cfg|conf|xml|properties|gradle|pyi?|ipynb|rs|go|mod|java|kts?|scala|groovy|clj|rb|erb|rake|php|cs|csproj|sln|fs|swift|mm?|[ch](?:pp|xx)?|cc|zig|dart|exs?|erl|hs|ml|lua|pl|r|jl|sh|bash|zsh|ps1|bat|sql|prisma|proto|graphql|gql|tf|hcl|nix|bzl|bazel|cmake|mk|html?|s?css|sass|less|svg|png|jpe?g|gif|pdf|csv|tex|tpl|tmpl|j2|hbs|sol|example|sample|template)$/,
lO=/^(?:Makefile|Dockerfile|[Jj]ustfile|Gemfile|Rakefile|CODEOWNERS|LICENSE)$/,Dh=/^(?:[\w-]+\.)+(?:com|org|net|io|dev|ai|app|cn|co|in|me|sh|rs)\//,en=t=>aO.test(xe(t))&&!/\.[A-Z][a-z]+$/.test(t)||lO.
test(M(t));function Ws(t){if(t.length>hc)return;let e=/^[^:#]+?(?=$|#|::?[\p{L}\d_])/u.exec(t)?.[0];if(e===void 0||/^[/\\~@-]|[|=,;"'`!^&，。、：（）]|\/\/|\(\)|\s[-./]|\/\s|\s$/.test(e))return;
let n=e.replaceAll("\\","/").normalize("NFC");if(!(Dh.test(n)||_r(n)||/[[\]]/.test(n))&&!(/\s/.test(n)&&!(/^[^\s/]+\//.test(n)&&/^[^.]+\.\w+$|\/$/.test(n.replace(/^[./]+/,""))))&&!(!n.includes("/")&&(!en(
n)||/^[_.]|^[A-Z]\w*\.js$/.test(n)))&&!n.split("/").slice(0,-1).some(r=>en(`x${r}`)))return/[\p{L}\d]/u.test(n)?{start:0,end:e.length,path:n}:void 0}function _i(t){let e=t.startsWith("mdc:")?4:0,n=/^[^#?]*?(?=$|[#?]|:\d+(?:[-:]\d+)?$)/.
exec(t.slice(e,e+hc+1))?.[0];if(!n||n.length>hc||/^(?:\/\/|~|@|www\.)|:/.test(n))return;let r=cO(n).replaceAll("\\","/").normalize("NFC");if(!(Dh.test(r)||_r(r)||new RegExp("\\p{Cc}","u").test(r))&&!(!en(
r)&&(!r.includes("/")||r.startsWith("/"))))return{start:e,end:e+n.length,path:r}}function cO(t){try{return decodeURIComponent(t)}catch{return t}}var yc="\xA7",bn=1e3,Tr=400,gc=t=>t.replace(/`[^`]*`/g,yc).replaceAll("\u2019","'").toLowerCase(),Dt=class t{#e;#t;static of=uo((e,n)=>new t(e,n));constructor(e,n){this.#e=e;let r=[...e.codeSpans.map(
({start:o,end:i})=>({start:o-1,end:i+1})),...e.links.map(({start:o,end:i})=>({start:o+n.slice(o,i).lastIndexOf("]")+1,end:i}))].sort((o,i)=>o.start-i.start),s="";for(let{start:o,end:i}of r){let a=Math.
max(o,s.length);s+=n.slice(s.length,a)+yc.repeat(Math.max(0,i-a))}this.#t=s+n.slice(s.length)}around(e,n){let r=this.#e.statements[n],s=this.#e.passages[r?.passage??-1],{start:o,end:i}=r??e,a=s?.header?.
slice(0,12).join(" | ").slice(0,Tr)??"";return{before:this.of({start:Math.max(o,e.start-Tr),end:e.start}).replace(/[[§]+$/,""),after:this.of({start:e.end,end:Math.min(i,e.end+Tr)}).replace(/^§/,""),
introduction:this.#r(s?.leadIn??-1)+gc(a),heading:this.#n(s?.heading??-1)}}inBlock(e,n){return{before:"",after:"",introduction:`${this.#r(e.leadIn)}
${gc(n.slice(0,Tr))}`,heading:this.#n(e.heading)}}of({start:e,end:n}){return this.#t.slice(e,n).replace(/\]?§+/g,yc).replace(/[*_`]+/g,"").replace(/\s+/g," ").replaceAll("\u2019","'").toLowerCase()}#n(e){
return gc(this.#e.headings[e]?.text.slice(0,Tr)??"")}#r(e){let n=this.#e.passages[e];return n?this.of({start:Math.max(n.start,n.end-Tr),end:n.end}).split(/(?<!e\.g|i\.e)[.!?] (?=\S)|[。！？](?=.)/).
at(-1)??"":""}};var ot=["test","lint","build","format","typecheck"],jn={test:["test","tests","test:unit","test-unit","unit-test"],lint:["lint","lint:check","check:lint","eslint","clippy"],build:["build","compile"],format:[
"format","fmt","prettier","format:write","format:fix"],typecheck:["typecheck","type-check","type:check","check-types","check:types","check:type","tsc","mypy"]};var uO=/\s+|#.*|&&|\|\||[;|&()]|(?:"[^"]*"|'[^']*'|[^\s;|&()])+/gy,fO=/^[;|&()]/,dO=/^\s*(?:[$>%❯]\s+)*/,pO=/^(?:[A-Za-z_]\w*=|(?:sudo|time|env|exec|corepack|cross-env|then|do)$)/;function bc(t,e){if(t.length>1e3)return[];let n=[],r=[],s=dO.exec(t)?.[0].length??0;for(let{0:o,index:i}of t.slice(s).matchAll(uO))if(fO.test(o))r=[];else if(!/^[\s#]/.test(o)&&(r.length>0||!pO.test(o))){
r.length===0&&n.push(r);let a=e+s+i;r.push({start:a,end:a+o.length,text:o.replace(/["']/g,"")})}return n}var Ph=/^(?:sh|bash|zsh|fish|shell|console|terminal|shell-?session|powershell|pwsh|ps1|cmd|bat)$/,mO=/^(?:text|txt|plain|plaintext)?$/,hO=300,$r=uo((t,e)=>[...gO(t,e,Dt.of(t,e))]);function*gO(t,e,n){for(let r of t.
codeSpans){let s=e.slice(r.start,r.end).replaceAll(`
`," ");if(!s.includes(" "))continue;let[o,i]=[yO(t,r.statement),()=>n.around(r,r.statement)];for(let{words:a,folder:l,pinned:c}of Fh(bc(s,r.start),{folder:void 0}))yield{words:a,folder:l,pinned:c,unit:o,
inBlock:!1,unlabelled:!1,setting:i}}for(let r of t.codeBlocks)(Ph.test(r.language)||mO.test(r.language))&&(yield*bO(r,e,n))}var yO=(t,e)=>t.statements[e]?.start??-1;function*bO(t,e,n){let r={folder:void 0},
s=!Ph.test(t.language),o=t.content.start,i="",a,l=!1;for(let c of e.slice(o,t.content.end).split(`
`)){let u=c.trim();if(a!==void 0)a=u===a?void 0:a;else if(u===""||u.startsWith("#"))i=u;else if(!l){let f=`${i} ${/\s#(.*)/.exec(c)?.[1]??""}`;for(let{words:d,folder:p,pinned:m}of Fh(bc(c,o),r))yield{
words:d,folder:p,pinned:m,unit:t.start,inBlock:!0,unlabelled:s,setting:()=>n.inBlock(t,f)};a=/<<-? ?['"]?([A-Z]+)\b/.exec(c)?.[1]}l=/(?<!&& )\\$/.test(u),o+=c.length+1}}function*Fh(t,e){let n=!1;for(let r of t){
if(yield{words:r,folder:e.folder,pinned:n},r[0]?.text!=="cd"&&r[0]?.text!=="pushd")continue;let s=r[1]?.text??"~",o=n||s.startsWith("..")?e.folder:void 0;e.folder=o===void 0||o.length>hO?s:`${o}/${s}`,
n=!0}}var wO=/^(?:\.{0,2}\/\S+|\S+\.(?:sh|ps1)|npm|npx|pnpm|yarn|bunx?|deno|node|turbo|nx|make|just|task|mise|cargo|go|uvx?|poetry|pdm|hatch|tox|nox|pip|python3?|gradlew?|mvnw?|sbt|dotnet|mix|swift|xcodebuild|zig|flutter|dart|bundle|rake|composer|php|cmake|bazel|docker|bash|sh|pre-commit)$/,
xO=/\b(?:(?:npm|pnpm|yarn|bun)(?: run)?|cargo|go|make|just|mvn|gradlew?|dotnet|mix) (?:test|lint|build|format|fmt|clippy|vet|check|typecheck)\b|\b(?:npm|pnpm|bun|uv|poetry) run [\w:-]+/g,kO=/(?:^|(?<!^npm)[\s/:])(?:ci|verify|validate|pre-?commit|preflight|pre-?push|qa|tox|nox)\b|(?:^|\s)(?:check|checks|all)(?:[:-]all)?$|^make$/,
Rr={test:{command:/test|\bspec\b|\be2e\b|coverage/,tool:/\b(?:pytest|vitest|jest|mocha|rspec|phpunit|ctest|nextest|playwright|cypress)\b/,noun:/\btests\b|\btest suite\b|[测測][试試]|[单單][测測]/},
lint:{command:/lint|\b(?:vet|analyze|checkstyle|spotless\w*)\b/,tool:/\b(?:eslint|oxlint|biome|ruff|flake8|pylint|clippy|rubocop|golangci-lint)\b/,noun:/\blint(?:ers?|ing)?\b|(?:代[码碼]|[静靜][态態])[检檢]查/},
build:{command:/build|compile|assemble|\b(?:package|bundle|tsc)\b|^\S*mvnw? .*install/,tool:/\b(?:cmake|xcodebuild|msbuild)\b/,noun:/(?<!run (?!the |a |full )\w+ )\bbuilds?\b(?! (?:scripts?|tools?|steps?|time))|\bcompiles\b|[构構]建|[编編][译譯]|建置/},
format:{command:/format|fmt|spotless|\bfix\b/,tool:/\b(?:prettier|biome|black|ruff|gofmt|rustfmt|dprint)\b/,noun:/\bformatt(?:ers?|ing)\b|格式化/},typecheck:{command:/type-?check|check[:-]types?|type:check|\bcheck\b|build/,
tool:/\b(?:tsc|mypy|pyright)\b/,noun:/\btype[- ]?check(?:s|er|ing)?\b|[类類]型[检檢]查/}},vO=[/(?<=^\W{0,8}|[,:;] |\b(?:always|must|should|please|and|then|first|(?:sure|remember|forget|need|have) to|you) )(?:re-?)?(?:run|execute) (?:(?!(?:in|on|with|for|when|if|before|after|to|that)\b)[\w/,-]+ ?){1,8}/,
/(?<=\b(?:never|not|don't) [^.;]{1,60})without (?:first )?running (?:[\w/,-]+ ?){1,5}/,/\b(?:make sure|ensure|verify|confirm|check) (?:[\w/,-]+ ){1,8}(?:pass(?:es)?|succeeds?|builds|compiles|(?:is|are) (?:green|clean))\b/,
/(?:[\w/,-]{1,30} ){1,5}(?:must|should|has to|have to|needs? to) (?:all |still )?(?:pass|succeed|(?:be|stay) (?:green|run))\b/,/\bkeep (?:[\w-]+ ){1,4}(?:green|passing)\b|\bfix (?:all|any) [\w-]+ (?:errors|warnings) before/,
/\bmust pass (?:[\w/,-]+ ?){1,5}/,new RegExp("(?<=^\\P{L}{0,8}|[\u524D\u540E\u5F8C\uFF0C\uFF1A\u8BF7\u8ACB\u5148\u987B\u9808\u5FC5\u8981\u5F97\u90FD\u5E76\u4E26\u518D]|[\u8BB0\u8A18]\u5F97)(?:\u91CD\u65B0)?(?:[\u8FD0\u904B]\u884C|[\u6267\u57F7]\u884C|[\u8FDB\u9032]\u884C(?=(?:[\u5355\u55AE]\u5143)?[\u6D4B\u6E2C][\u8BD5\u8A66])|\u8DD1)[^\uFF0C\u3002\uFF1B]{0,16}",
"u"),/(?:[确確]保|保[证證]|[确確][认認])[^，。；]{0,20}(?:通[过過]|成功)|[^，。；]{0,12}(?:必[须須]|需要?|[应應][该該当當]?)(?:全部)?通[过過](?:所有|全部|[单單]元|[集整][成合]| )*(?:[测測][试試]|lint|[构構]建|[编編][译譯]|[类類]型[检檢]查|(?=[，。；才后後]|$))/],
SO=/(?:^\W*|\b(?:always|must|should|and) |, )(test|lint|build|format|type-?check)(?= (?:and \w+ )?(?:(?:your|all|the|every) (?:changes?|code|project|work)(?: locally)?(?:\W*$| (?:before|after))|(?:code |locally )?(?:before|after) ))/g,
AO={test:/test|[测測]/i,lint:/lint|[检檢]/i,build:/build|compile|[构構编編]|建置/i,format:/format|格式化/i,typecheck:/type[- ]?check|[检檢]/i},EO=/\b(?:ci|pipelines?|workflows?|hooks?|github actions|automatically)\b|自[动動]|流水[线線]|[钩鉤]子/,
OO=400,Cr={name:"task-mentions",run:_O};function _O(t,e){let n=Dt.of(t,e),r=N([...$r(t,e).map(({words:c})=>c.map(u=>u.text).join(" ")),...t.codeSpans.map(c=>c.text).filter(c=>/^(?:[a-z]+|\.\/\S+|\S+\.sh)$/.
test(c))]).filter(Ti);r.push(...(e.match(xO)??[]).slice(0,100));let s=c=>r.some(u=>[Rr[c].command,Rr[c].tool,kO].some(f=>f.test(u))),o=ot.filter(s),i=ot.filter(c=>!o.includes(c)),a=new Set(t.codeSpans.
filter(c=>Ti(c.text)).map(c=>t.statements[c.statement]?.passage));return{demands:t.statements.flatMap((c,u)=>{let f=t.passages[c.passage],{start:d,end:p}=c;if(p-d>OO||a.has(c.passage))return[];if(!i.some(
v=>AO[v].test(c.text)))return[];if(f?.kind==="row"||f?.followedBy==="code")return[];let m=n.of(c),h=vO.map(v=>v.exec(m)).find(v=>v&&TO(v[0]).length>0),w=[...m.matchAll(SO)].map(v=>v[1]?.replace("-","")),
g=ot.filter(v=>w.includes(v)||h&&Rr[v].noun.test(h[0])).filter(v=>!o.includes(v)&&!Rr[v].tool.test(m));if(g.length===0)return[];let b=n.around({start:d,end:d},u),E=h?.[0].startsWith("without")?"":m.slice(
0,h?.index??0),O={...b,before:E,after:""};return EO.test(`${E} ${b.introduction}`)?[]:st(O,"forbidden")||st(O,"example")?[]:g.map(v=>({start:d,end:p,task:v,statement:u}))}),given:o,anyCommand:r.length>
0}}var TO=t=>ot.filter(e=>Rr[e].noun.test(t));function Ti(t){let[e="",...n]=t.split(" ",4);return/^[\w./-]+$/.test(e)?ot.some(r=>Rr[r].tool.test(e)&&!e.includes("."))?!0:n.length===0?/^(?:make|tox|nox|\.\/[\w-]+|\S+\.sh)$/.
test(e):wO.test(e)||n.some(r=>/^(?:run|test|lint|build|check|fmt|format)$/.test(r)):!1}var wc=/\b(?:must|always|mandatory|(?:are|is) required(?: to|[.;:]|$)|required:|without exception|never \w+ without)|\bbefore (?:you |every |each |any )?(?:commit|push|merg|releas|deploy|publish|submit|finish|marking|open(?:ing)? a (?:pr|pull))|必[须須]|[务務]必|一定要|[强強]制|一律|[严嚴]格(?:按|遵)/,
$O=/\b(?:follow(?:ing)?|use|run|invoke|activate|load|apply|complete|read|consult|open|(?:go|work) through|adhere to|comply with|according to|as (?:described|documented|specified|set out) in)(?: (?!(?:and|or|to|but|instead|not)\b)[\w'-]+){0,6}:? $|(?:遵[循守照]|按照?|依照|使用|[调調]用?|[执執运運]行|[阅閱]?[读讀]|加[载載]|走)[^，。；§]{0,12}$/,
jh=/\b(?:follow|complete|use|run|(?:go|work) through|adhere to)(?: [\w'-]+){0,4} (?:procedure|process|steps|checklist|workflow|runbook|playbook|protocol|flow)\b|\b(?:is|are) (?:mandatory|required)\W*(?:$|see\b)|(?:遵[循守照]|按照?|依照|[执執]行|完成|走)[^，。；]{0,10}(?:流程|步[骤驟]|清[单單])/,
RO=/\b(?:see|refer to|in|per|at)(?: the)?(?: skill)?:? $|\($|(?:[见見]|[参參][考照阅閱]|在)[^，。；§]{0,4}$/,CO=/^[$/]?[a-z][\w:-]*$/i,IO=/template|changelog|(?:^|\/)(?:agents|claude|gemini|copilot-instructions)\b/i,
Gh=6,LO=600,Bh={name:"delegations",run:MO};function MO(t,e){let n=Dt.of(t,e),r=({statement:l})=>t.statements[l]?.passage,s=j(t.codeSpans,r),o=j(t.links,r),i=j(t.statements.entries(),([,{passage:l}])=>l),
a=0;return t.passages.flatMap((l,c)=>{if(l.followedBy||l.kind==="row"||l.text.length>LO)return[];if(!wc.test(l.text.toLowerCase()))return[];let u=s.get(c)??[];if(u.length+(o.get(c)?.length??0)>Gh)return[];
if(u.some(d=>d.text.includes(" ")&&Ti(d.text)))return[];if(a++>=bn/Gh)return[];let f=[...(o.get(c)??[]).flatMap(d=>DO(d)??[]),...u.flatMap(d=>PO(d,n.around(d,d.statement))??[]),...(i.get(c)??[]).flatMap(
([d,p])=>FO(e,p,d)??[])];for(let{statement:d,kind:p,target:m,...h}of f){let[w,y]=[t.statements[d],t.statements[d-1]],g=n.around(h,d);if(!w||NO(g))continue;let b=n.of(w),E=wc.test(b)||y?.passage!==c?w:
y,O=n.of(E),v=E===w&&$O.test(g.before)&&(p!=="web-page"||jh.test(O));if(wc.test(O)&&(v||jh.test(O)&&RO.test(g.before)))return[{start:E.start,end:w.end,kind:p,target:m}]}return[]})}var NO=t=>st(t,"exam\
ple")||st(t,"optional")||st(t,"forbidden")&&!/\bnever \w+ without /.test(t.before);function xc(t){if(!(t===void 0||!/\.(?:mdx?|rst|adoc)$/i.test(t)||IO.test(t)))return M(t)!=="SKILL.md"?{kind:"page",target:t}:
t.includes("/")?{kind:"skill",target:M(_(t))}:void 0}function DO({start:t,end:e,url:n,statement:r}){let s=/^https?:/.test(n)?{kind:"web-page",target:n}:xc(_i(n)?.path);return s&&{start:t,end:e,statement:r,
...s}}function PO({text:t,...e},{before:n,after:r}){let s=xc(Ws(t)?.path);if(s||!CO.test(t))return s&&{...e,...s};let o=t.replace(/^[$/]/,"");return/^ ?(?:这个|這個)?(?:skill\b|技能)/.test(r)||/(?:\bskill|技能):? ?$/.
test(n)||/^\$[a-z]+-/.test(t)?{...e,kind:"skill",target:o}:{...e,kind:"slash-command",target:o}}function FO(t,{start:e,end:n},r){let s=/(?<=[\s*\p{Script=Han}])(?:([a-z]+(?:-[a-z\d]+)+|(?<=the )[a-z]+)(?=\** ?(?:skill\b|技能))|[\w./-]+\.md\b)/u.
exec(t.slice(e,n));if(!s||/^(?:right|relevant|appropriate|same|matching|following)$/.test(s[0]))return;let o=s[1]===void 0?xc(s[0]):{kind:"skill",target:s[1]};return o&&{start:e+s.index,end:e+s.index+
s[0].length,statement:r,...o}}var jO=/^@?([A-Za-z_][\w-]*)(?![\w-])(?!\s*:=)[^:]*:/,GO=/^(?:alias|mod\??)\s+([A-Za-z_][\w-]*)/,BO=/^import\??\s+x?['"]([^'"]+)['"]/,WO=64,kc=["justfile","Justfile","JUSTFILE",".justfile",".Justfile"];
function Wh(t,e){let n=kc.find(a=>t.list(e).includes(a));if(n===void 0)return;let r=x(e,n),s=new Set,o=new Set([r]),i=!1;for(let a of o){let l=D(a)||o.size>WO?void 0:t.source(a);(!l||l.blank||l.partial)&&
(i=!0);for(let c of l?.text.split(`
`)??[]){let u=BO.exec(c)?.[1];if(u!==void 0)o.add(t.resolve(_(a),u));else if(/^set\s+fallback\b/.test(c))i=!0;else if(!/^(?:set|export)\s+[\w-]+\s*:=/.test(c)){let f=(GO.exec(c)??jO.exec(c))?.[1];f!==
void 0&&s.add(f)}}}return{manifest:r,names:s,mayHave:a=>i||s.size===0||s.has(a)}}var Sc=["GNUmakefile","makefile","Makefile"],HO=/^(?:(?:export|override)\s+)?([\w.-]+)\s*([:?+!]{0,3})=(.*)/,UO=/^[-s]?include\s(.*)/,qO=/\$[({]([^$(){}]*)[)}]/g,zO=64,VO=200,KO=8,XO=4096,JO=1e6;function Uh(t,e){
let n=Sc.find(c=>t.list(e).includes(c));if(n===void 0)return;let r=new vc(t,e),s=x(e,n);r.read(s);let{names:o,patterns:i}=r,a=r.open||o.size===0||i.length>VO,l=c=>i.some(({prefix:u,suffix:f})=>c.startsWith(
u)&&c.endsWith(f));return{manifest:s,names:o,mayHave:c=>a||o.has(c)||l(c)}}var vc=class{names=new Set;patterns=[];open=!1;#e=JO;#t=new Map;#n=new Set;#r;#s;constructor(e,n){this.#r=e,this.#s=n}read(e){
if(this.#n.has(e))return;this.#n.add(e);let n=D(e)||this.#n.size>zO?void 0:this.#r.source(e);(!n||n.blank||n.partial)&&(this.open=!0);let r=!1;for(let s of n?.text.replaceAll(`\\
`," ").split(`
`)??[]){let o=(s.split("#",1)[0]??"").trim();r?r=o!=="endef":/^(?:(?:export|override) )?define\s/.test(o)?r=!0:s.startsWith("	")||this.#o(o)}}#o(e){let[,n,r,s=""]=HO.exec(e)??[],o=UO.exec(e)?.[1];if(n!==
void 0){let a=`${this.#t.get(n)??""} ${r==="!"?"%":this.#a(s)}`.trim();this.#t.set(n,a.length>XO?"%":a)}else if(o!==void 0)for(let i of Hh(this.#a(o)))/(?:^|\/)\.env\b|\.(?:env|d)$/.test(i)||this.read(
this.#r.resolve(this.#s,i));else/\$[({]eval\s|^\$[({](?:call|foreach)\s|^\.DEFAULT\s*:/.test(e)?this.open=!0:/^(?:ifn?eq|ifn?def|else|export|vpath)[\s(]/.test(e)||this.#i(this.#a(e))}#i(e){let n=e.indexOf(
":");if(!(n===-1||/^:{1,3}=/.test(e.slice(n,n+4))))for(let r of Hh(e.slice(0,n))){let[s,o]=[r.indexOf("%"),r.lastIndexOf("%")];s!==-1?this.patterns.push({prefix:r.slice(0,s),suffix:r.slice(o+1)}):/^\.[A-Z_]+$|^&$/.
test(r)||this.names.add(r)}}#a(e){let n=e;for(let r=0;r<KO&&n.includes("$");r++)n=n.replace(qO,(s,o)=>{let i=this.#t.get(o)??"%";return this.#e-=i.length,this.#e<0?"%":i});return n}},Hh=t=>t.match(/\S+/g)??
[];var YO=["dependencies","devDependencies","optionalDependencies","peerDependencies","bin"];function zh(t,e){let n=x(e,"package.json");if(!t.isFile(n))return;let r=Ec(t,n),s=qh(Y(r,"scripts")).map(([o,i])=>[
o,Ac(i)??""]);return{folder:e,manifest:n,name:Ac(Y(r,"name")),scripts:we(r)?new Map(s):void 0,dependencies:YO.flatMap(o=>qh(Y(r,o)).map(([i])=>i)),packageManager:Ac(Y(r,"packageManager"))}}function Ec(t,e){
let n=t.source(e);try{return n&&JSON.parse(n.text)}catch{return}}var qh=t=>we(t)?Object.entries(t):[],Ac=t=>typeof t=="string"?t:void 0;var Oc=["npm","pnpm","yarn","bun"],Vh={npm:["package-lock.json","npm-shrinkwrap.json"],pnpm:["pnpm-lock.yaml","pnpm-workspace.yaml"],yarn:["yarn.lock"],bun:["bun.lock","bun.lockb"]},Kh=t=>Oc.flatMap(e=>e===
t?Vh[e]:[]);function Xh(t,e,n){let r=Oc.find(a=>n?.split("@",1)[0]===a),s=t.list(e),o=Oc.flatMap(a=>{let l=Vh[a].find(c=>s.includes(c));return l===void 0?[]:[{name:a,evidence:x(e,l)}]});if(r===void 0)
return o;let i=o.find(({name:a})=>a===r)??{name:r,evidence:x(e,"package.json")};return[i,...o.filter(a=>a!==i)]}var $i=(t,e)=>e==="test"&&t!=="bun"?`${t} test`:`${t} run ${e}`;var ZO=/[\u0300-\uffff]/,Ri=class{#e;constructor(e){let n=ZO.test(e.join(""))?e.map(o=>o.normalize("NFC")):e,r=new Set([""]),s="";for(let o of n)if(!(o.lastIndexOf("/")===s.length&&o.startsWith(s))){s=
_(o);for(let i=s;!r.has(i);i=_(i))r.add(i)}r.delete(""),this.#e={paths:n.concat([...r]),length:0}}endingWith(e){let n=e.split("/"),{paths:r,matched:s}=this.closestTo(n);return s===n.length?r:[]}closestTo(e){
let n=this.#e,r=0;for(let s of e.toReversed()){let o=(n.longer??=QO(n)).get(s);if(!o)break;n=o,r++}return{paths:r===0?[]:n.paths,matched:r}}};function QO({paths:t,length:e}){let n=new Map;for(let r of t){
let s=r.length-e;if(s<=0)continue;let o=r.slice(r.lastIndexOf("/",s-1)+1,s),i=n.get(o);i?i.paths.push(r):n.set(o,{paths:[r],length:e+o.length+1})}return n}var tn=t=>e=>t[e],Jh=(t,e)=>(n,r,s)=>{let o=Y(r.json(s),t),i=jn[n].find(a=>Y(o,a)!==void 0);return i&&`${e} ${i}`},e_=[{task:"test",command:"pytest",named:/\bpytest\b/,configs:["pytest.ini","conftest.\
py"]},{task:"lint",command:"ruff check",named:/\bruff\b/,configs:["ruff.toml",".ruff.toml"]},{task:"lint",command:"flake8",named:/\bflake8\b/,configs:[".flake8"]},{task:"format",command:"black .",named:/^\[tool\.black\]|["']black\b|^black\b/m,
configs:[]},{task:"format",command:"ruff format",named:/\bruff\b/,configs:["ruff.toml",".ruff.toml"]},{task:"typecheck",command:"mypy .",named:/\bmypy\b/,configs:["mypy.ini",".mypy.ini"]},{task:"typec\
heck",command:"pyright",named:/\bpyright\b/,configs:["pyrightconfig.json"]}];function t_(t,e,n){let r=e.text(n),s=e_.find(({task:i,named:a,configs:l})=>i===t&&(a.test(r)||l.some(c=>e.has(c)))),o=["uv",
"poetry","pdm"].find(i=>e.inherits(`${i}.lock`));return s&&(o?`${o} run ${s.command}`:s.command)}var n_=[{manifest:/^deno\.json$/,command:Jh("tasks","deno task")},{manifest:/^composer\.json$/,command:Jh(
"scripts","composer run")},{manifest:/^Cargo\.toml$/,command:tn({test:"cargo test",lint:"cargo clippy",build:"cargo build",format:"cargo fmt",typecheck:"cargo check"})},{manifest:/^go\.mod$/,command:(t,e)=>t===
"lint"&&["yml","yaml","toml","json"].some(n=>e.inherits(`.golangci.${n}`))?"golangci-lint run":tn({test:"go test ./...",lint:"go vet ./...",build:"go build ./...",format:"go fmt ./..."})(t)},{manifest:/^(?:pyproject\.toml|setup\.cfg|pytest\.ini|requirements(?:-dev)?\.txt)$/,
command:t_},{manifest:/^(?:build|settings)\.gradle(?:\.kts)?$/,command(t,e){if(!(t!=="test"&&t!=="build"||!e.has("gradlew")&&e.inherits("gradlew")))return`${e.has("gradlew")?"./gradlew":"gradle"} ${t}`}},
{manifest:/^pom\.xml$/,command(t,e){let n=tn({test:"test",build:"package"})(t);return n&&`${e.has("mvnw")?"./mvnw":"mvn"} ${n}`}},{manifest:/\.slnx?$/,command:tn({test:"dotnet test",build:"dotnet buil\
d",format:"dotnet format"})},{manifest:/^mix\.exs$/,command:tn({test:"mix test",build:"mix compile",format:"mix format"})},{manifest:/^Package\.swift$/,command:tn({test:"swift test",build:"swift build"})},
{manifest:/^build\.zig$/,command:tn({build:"zig build",format:"zig fmt ."})},{manifest:/^pubspec\.yaml$/,command(t,e,n){let r=e.text(n),s=/^ +flutter:/m.test(r)?"flutter":"dart";return r?tn({test:`${s}\
 test`,lint:`${s} analyze`,format:"dart format ."})(t):void 0}},{manifest:/^Gemfile$/,command(t,e,n){let r=tn({test:"rspec",lint:"rubocop"})(t);return r&&e.text(n).includes(r)?`bundle exec ${r}`:void 0}}];
function Yh(t,e,n){let r={has:o=>t.isFile(x(n,o)),inherits:o=>X(n).some(i=>t.isFile(x(i,o))),text:o=>t.source(x(n,o))?.text??"",json:o=>Ec(t,x(n,o))},s=t.list(n);for(let o of n_)for(let i of s){let a=o.
manifest.test(i)?o.command(e,r,i):void 0;if(a!==void 0)return{command:a,manifest:x(n,i)}}}var r_=/^(?:tsc|tsgo|tsx|node|ng|nx|sb|swc|changeset|svelte-kit|vue-cli-service|run-[ps]|eslint|prettier|vite|vitest|jest|playwright|turbo|biome|esbuild|webpack|rollup)$/,s_=/^(?:test|lint|build|format|dev|start|check|types?|watch|coverage|docs|serve|preview|release|generate|e2e|unit|migrate|deploy|clean)$/,
Ci=class{#e;names;complete;#t;#n;#r;#s;constructor(e){this.#e=e,this.names=e.flatMap(({name:n})=>n??[]),this.complete=e.every(({scripts:n})=>n!==void 0)}named(e){return this.#t??=this.#o(({name:n="",folder:r})=>new Set(
[n,M(n),r,M(r)])),this.#t.get(e)?.map(({found:n})=>n)??[]}dependsOn(e){return(this.#r??=new Set(this.#e.flatMap(({dependencies:n})=>n))).has(e)}defining(e){return this.#n??=this.#o(({scripts:n})=>n?.keys()??
[]),this.#n.get(e)?.map(({found:n})=>n)??[]}mayInstall(e){return this.#s??=new Set(this.#e.flatMap(o_)),r_.test(e)||this.#s.has(e)}#o(e){let n=this.#e.flatMap(r=>[...e(r)].map(s=>({key:s,found:r})));return j(
n,({key:r})=>r)}};function o_({dependencies:t,scripts:e}){let n=t.flatMap(s=>[s.replace(/-cli$/,""),...s.split(/[@/]/),...s.split(/[@/-]/)]),r=[...e?.values()??[]].flatMap(s=>s.split(/[;&|]/).map(o=>o.
trim().split(" ",1)[0]??""));return[...t,...[...n,...r].filter(s=>!s_.test(s))]}var i_=new WeakMap,Ye=t=>T(i_,t,()=>new _c(t)),_c=class{tree;#e=new Map;#t=new Map;#n=new Map;#r=new Map;#s=new Map;#o=new Map;#i;#a;#c;#u;constructor(e){this.tree=e}has(e){let n=this.#i??=new It([...this.
tree.files]);return n.hasFile(e)||n.hasFolder(e)||this.tree.has(e)}get paths(){return this.#a??=new Ri(this.tree.files)}get submodules(){let e=()=>this.tree.source(".gitmodules")?.text.match(/(?<=^\tpath = ).+/gm)??
[];return this.#c??=N([...this.tree.store.nestedRepositories(),...e()])}get workspace(){return this.#u??=new Ci(this.foldersWith(["package.json"]).flatMap(e=>this.packageIn(e)??[]))}foldersWith(e){return T(
this.#o,e.join("/"),()=>{let n=r=>e.some(s=>r.endsWith(s)&&M(r)===s);return N(this.tree.files.filter(n).map(_)).filter(r=>!r.includes("node_modules"))})}commandFor(e,n){if(!D(n))return T(this.#s,`${e}\
 ${n}`,()=>this.#l(e,n)??(n===""?void 0:this.commandFor(e,_(n))))}packageIn(e){return T(this.#e,e,()=>zh(this.tree,e))}makefileIn(e){return T(this.#t,e,()=>Uh(this.tree,e))}justfileIn(e){return T(this.#n,
e,()=>Wh(this.tree,e))}managersFor(e){return T(this.#r,e,()=>{let n=Xh(this.tree,e,this.packageIn(e)?.packageManager);return n.length>0||e===""||D(e)?n:this.managersFor(_(e))})}#l(e,n){return this.#d(
e,n)??Zh("make",this.makefileIn(n),e)??Zh("just",this.justfileIn(n),e)??Yh(this.tree,e,n)}#d(e,n){let r=this.packageIn(n),s=jn[e].find(o=>a_(r?.scripts?.get(o)));if(!(!r||s===void 0))return{command:$i(
this.managersFor(n)[0]?.name??"npm",s),manifest:r.manifest}}},a_=(t="")=>t.split(/&&|;/).some(e=>!/^(?:echo\b|exit\b|$)/.test(e.trim()));function Zh(t,e,n){let r=jn[n].find(s=>e?.names.has(s));return e&&
r!==void 0?{command:`${t} ${r}`,manifest:e.manifest}:void 0}var Qh=F({id:"delegated-step",severity:"note",summary:"A mandatory step only points at a skill or a page that the agent has not been given.",why:`An agent receives its instruction files whole, but of \
a skill only the name and description, and of a linked page
nothing. It decides for itself whether to open them, and often does not. A step that must never be skipped is safer
with its command or its two or three essential points in the instruction file, and the pointer kept for the detail.

The rule fires where a sentence insists ("must", "always", "before committing", \u5FC5\u987B) on following, using or reading a
skill or a page, and its paragraph or list item gives no command and leads into no list or code block.`,limits:["It cannot tell whether the words around the pointer already say enough.",'Pointers that\
 are merely offered ("see the guide for details") are left alone.'],examples:[{title:"The steps are only in a skill",files:{"AGENTS.md":"- You must use the `ship-it` skill for every release.\n",".agen\
ts/skills/ship-it/SKILL.md":`---
name: ship-it
description: Cut a release.
---

Sign the tag.
`},findings:["AGENTS.md:1:3 A mandatory step is left to the ship-it skill, which is loaded only on demand"]},{title:"The essential command is given in place",files:{"AGENTS.md":"- You must sign releas\
es with `./sign.sh --tag`; follow the `ship-it` skill for the rest.\n","sign.sh":""},findings:[]}],*check(t){for(let e of t.files){if(e.via!=="name"||D(e.path))continue;let n=t.analyse(e,Bh).flatMap(s=>{
let o=l_(t,e,s);return o===void 0?[]:[{delegation:s,target:o}]}),r=N(n.map(({target:s})=>s)).length>1;for(let{delegation:s,target:o}of n){let i=s.kind==="skill"||s.kind==="slash-command";yield{at:e.source.
place(s),message:`A mandatory step is left to ${o}, which is ${i?"loaded only on demand":"not loaded"}`,help:"state the command or the essential points here, and keep the pointer for the detail",key:o,
group:r?`file ${e.path}`:`target ${o}`}}}},collapse(t){let e=N(t.map(({key:n=""})=>n));return e.length===1?{message:`${t[0].message} (${t.length} places)`}:{message:`${P(t.length,"mandatory step")} ar\
e left to text that the agent may never open: ${q(e,3)}`}}});function l_(t,e,{kind:n,target:r}){let{tree:s}=t;if(n==="web-page")return r;if(n!=="page")return n==="skill"||Ye(s).paths.endingWith(`skill\
s/${r}/SKILL.md`).length>0?`the ${r} skill`:void 0;let i=[_(e.path),...X(e.scope.folder).reverse()].map(a=>s.resolve(a,r.replace(/^\//,""))).find(a=>!D(a)&&s.isFile(a));return i===void 0||t.isReceived(
i)?void 0:i}var c_=50,eg=(t,e)=>K(t.scope.folder,e.scope.folder)||K(e.scope.folder,t.scope.folder),u_=(t,{imported:e,source:n})=>e!==void 0&&M(n.path)==="AGENTS.md"&&_e.some(r=>r!==t&&r.bridge&&Or(r.bridge,e.by.path)),
tg=({broughtBy:t,path:e})=>t?`through ${t.path}:${t.line}`:`as ${e}`,ng=F({id:"double-load",severity:"warning",summary:"One tool receives a file twice.",why:"The second copy costs context, and for Cod\
ex budget, and adds nothing. Usual causes are a nested symlink to the root file, an OpenCode glob that names nested AGENTS.md files, and a Gemini CLI bridge beside `context.fileName`.\n\nCopilot CLI rea\
ds both AGENTS.md and a CLAUDE.md that imports it. That bridge is right, so the finding is a note; a symlink bridge is sent once.",examples:[{title:"An entry for a file that a read loads too",files:{"\
opencode.json":`{ "instructions": ["*/AGENTS.md"] }
`,"web/AGENTS.md":`- Render labels at 300 dpi.
`},findings:["opencode.json:1:20 OpenCode receives web/AGENTS.md twice: through opencode.json:1 and as web/AGENTS.md"]},{title:"An entry for the root file, which is sent once",files:{"opencode.json":`\
{ "instructions": ["AGENTS.md"] }
`,"AGENTS.md":`- Store money as integer cents.
`},findings:[]}],check({contexts:t,fileAt:e}){let n=new Map;for(let{tool:r,files:s}of t){let o=s.length>1?j(s.filter(({when:a})=>a!=="later"),({source:a})=>a):[],i=new Set([...o].flatMap(([a,l])=>l.length>
1?[a]:[]));for(let[a,l]of o){let c=l.slice(0,c_),u=c.find((h,w)=>c.slice(0,w).some(y=>eg(y,h))),f=u&&c.find(h=>eg(h,u)),d=`${r.id} ${a.path}`;if(!f||n.has(d)||!e(a.path)||u.imported&&u.imported.by.source===
f.imported?.by.source&&i.has(u.imported.by.source))continue;let p=[f,u].some(h=>u_(r,h)),m=u.broughtBy??f.broughtBy??a.top;n.set(d,{at:m,severity:p?"note":"warning",message:`${Se(r)} receives ${a.path}\
 twice: ${tg(f)} and ${tg(u)}`,help:p?"keep the bridge; as a symlink it would be sent once":"remove one of the two ways",related:m.path===a.path?[]:[{at:a.top,label:`${P(a.bytes,"byte")}, sent twice`}],
tools:[r.id],key:r.id,wholeFile:!0,group:p?r.id:`${r.id} ${m.path}`,summary:`repeats ${a.path}`})}}return n.values()},collapse:Ke});var f_=2,d_=ht("repeats");function rg(t){let e=d=>t.analyse(d,d_),n=Uo(d=>e(d).lines,d=>gi.unpack(d)),r=d=>({file:d.file,item:n(d).statement}),s=new Map,o=(d,p)=>d===p||T(s,`${d.path}
${p.path}`,()=>t.covers(d,p)),i=new Map,a=d=>i.get(d.file)?.has(n(d).statement)??!1,l=({file:d})=>i.get(d)?.size===Wo,c=(d,p,m=[])=>{if(l(d)||a(d))return;let{section:h,lead:w,facets:y}=n(p);T(i,d.file,
()=>new Map).set(n(d).statement,{copy:r(d),kept:r(p),others:m.map(r),verbatim:Er(n(d),n(p)),general:h.length+w.length+y.length===0,covered:o(p.file,d.file)})},u=d=>d.file.via!=="import"||Ot(n(d));yr(t,
d=>e(d).signs,ac,(d,p)=>{if(l(d))return;let[m,...h]=p.filter(y=>xi(n(y),n(d),!1)&&u(y)&&u(d)&&t.overlaps(y.file,d.file)).filter((y,g,b)=>y.file!==b[g-1]?.file);if(!m)return;!o(m.file,d.file)&&o(d.file,
m.file)&&!a(m)?c(m,d):c(d,m,h.slice(0,f_))});for(let d of t.files)for(let[p,m]of e(d).within)u({file:d,item:p})&&c({file:d,item:p},{file:d,item:m});return[...i.values()].flatMap(d=>[...d.values()])}var p_=/[`/]/,m_=/\b(?:this|these|those|here|above|below|following|them|otherwise|also|then)\b|[此這这]|[本該该][目包模文]|以[上下]|[上下][述列]|否[則则]/i,h_=/^(?:(?:otherwise|however|but|instead|unless|except|exceptions?|then|also|this|that|these|it|they)\b|否[則则]|但|不[過过]|除|例外|[此這这])/i,
Ii=class{#e=new Map;#t=new Map;constructor(e){for(let{copy:n}of e)T(this.#e,n.file,()=>new Set).add(n.item)}rangeOf({copy:e,kept:n,verbatim:r,general:s}){let[o,i]=[ig(e),ig(n)];if(!r||!o||!i||og(o)!==
og(i)||o.kind==="row"||o.ordered||i.ordered||i.followedBy||m_.test(o.text)||ag(e)||ag(n)||e.file.scope.folder!==n.file.scope.folder&&p_.test(o.text)||!(s||lg(n.file.document,i)===lg(e.file.document,o)))
return;let{bound:l,staying:c}=T(this.#t,e.file,()=>this.#n(e.file));if(l.has(e.file.document.statements[e.item]?.passage??-1)||(o.leadIn!==-1||o.parent!==-1)&&!c.has(sg(o)))return;let{source:u}=e.file,
f=u.lineRange(u.lineOf(o.start)).start,d=Math.min(u.text.length,u.lineRange(u.lineOf(o.end)).end+1);if(/\S/.test(u.text.slice(f,o.start)))return;let p=u.text.slice(f-2,f)===`

`&&u.text[d]===`
`;return{start:f,end:p?d+1:d}}#n(e){let{passages:n,statements:r,codeBlocks:s,links:o}=e.document,i=new Set([...n,...s].flatMap(({parent:l,leadIn:c})=>[l,c]));for(let{statement:l}of o)i.add(r[l]?.passage??
-1);let a=new Set;return r.forEach((l,c)=>{let u=n[l.passage];u&&(this.#e.get(e)?.has(c)||a.add(sg(u)),u.text===l.text&&/@|<!--/.test(e.source.text.slice(u.start,u.end))&&i.add(l.passage))}),{bound:i,
staying:a}}},sg=({leadIn:t,parent:e})=>`${t} ${e}`,og=({text:t})=>t.replace(/[.。]$/,"");function ig({file:{document:t},item:e}){let n=t.statements[e],r=t.passages[n?.passage??-1];return r&&!r.quoted&&
r.text===n?.text?r:void 0}var ag=({file:{document:t},item:e})=>h_.test(t.statements[e+1]?.text??"");function lg(t,{heading:e,leadIn:n,parent:r}){return[...Lo(t,e).filter(({depth:o})=>o>1),t.passages[n],
t.passages[r]].map(o=>o?.text).join(`
`)}var cg=F({id:"duplicate-rule",severity:"warning",summary:"The same rule is given twice, verbatim or reworded.",why:`A repeated rule costs context, and whoever changes one copy tends to miss the other,\
 which turns it into a contradiction.

It fires when two statements in one file, or in files that govern the same paths, give the same order, in English, in Chinese or one in each. Sentences that differ in the word that matters are not dup\
licates; nor are headings, labels, links, or steps that two procedures share. All that one file repeats is one finding, or two where only some of the copies can simply be deleted.`,limits:["A paraphra\
se that shares few words or synonyms with the original is missed.","In languages other than English and Chinese only verbatim repeats are found."],fixes:"Deletes a verbatim copy where every tool that \
received it still receives the kept one, under the same conditions. Numbered steps, items with children and the last item under a lead-in stay.",yieldsTo:["copied-file"],examples:[{title:"A package re\
words a rule of the root",files:{"AGENTS.md":`- Never check API keys into the repository.
`,"api/AGENTS.md":`- API keys must not be committed.
`},findings:['api/AGENTS.md:1:3 "API keys must not be committed." repeats a rule in AGENTS.md']},{title:"One word makes it another rule",files:{"AGENTS.md":`- Validate every request against the schema\
.
- Validate every response against the schema.
`},findings:[]}],*check(t){let e=rg(t).filter(r=>!g_(t,r)),n=new Ii(e);for(let r of e)yield y_(t,r,n)},collapse(t){let[{at:e}]=t,n=N(t.map(({related:s})=>s?.[0]?.at.path??e.path)),r=P(t.length,"rule");
return n.every(s=>s===e.path)?{message:`${e.path} gives ${r} twice`}:{message:`${e.path} repeats ${r} of ${q(n.map(s=>s===e.path?"its own":s),2)}`}}});function ug(t,{copy:e,kept:n}){let r=Fs(t).get(e.
file);return r&&!r.added.has(e.item)?!0:e.file!==n.file&&js(t,e.file)===js(t,n.file)}function g_(t,e){let{copy:n,kept:r,verbatim:s}=e;return!Nt(t,n.file)&&!Nt(t,r.file)?!1:s&&n.file!==r.file||ug(t,e)}
function y_(t,e,n){let{copy:r,kept:s,others:o,verbatim:i,covered:a}=e,l=r.file===s.file,c=a&&!Nt(t,r.file)?n.rangeOf(e):void 0;return{at:_t(r),message:`${Oe(gn(r))} repeats ${l?"an earlier rule":`a ru\
le in ${s.file.path}`}`,help:a?`${i?"delete this copy":"keep one wording"}, so that the rule is changed in one place`:"keep the rule in one file that all these tools receive, so that the copies cannot\
 drift apart",related:[{at:_t(s),label:i?"the same rule":"the same rule in other words"},...o.map(u=>({at:_t(u),label:"also here"}))],summary:Oe(gn(r),60),group:`${a} ${r.file.path}`,...ug(t,e)&&{causes:[
r,s].map(({file:u})=>`copy ${u.path}`)},...c&&{fix:{title:"Delete the repeated rule",safe:!0,changes:[{kind:"edit",at:r.file.source.place(c),text:""}]}}}}var fg=/[\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufeff\uffa0]|[\ufe00-\ufe0f]|\udb40[\udc00-\uddef]|[\b\u001b]/,b_=/[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/,
w_=/[\u0600-\u061b\u061d-\u109f\u1780-\u18af\ufb50-\ufdff\ufe70-\ufefc]/;function x_(t,e,n,r){return/^[\ufe0e\ufe0f]{1,2}$/.test(t)?!0:/^[\ufe00-\ufe0d\u{e0100}-\u{e01ef}]$/u.test(t)?/[^\0-\x7f]$/.test(
e):/^\ufe0f?\u200d$/.test(t)&&/[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u.test(Array.from(e).at(-1)??"")?new RegExp("^\\p{Extended_Pictographic}","u").test(n):/^[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{3,6}\u{e007f}$/u.
test(t)?e.endsWith("\u{1F3F4}"):/^[\u180e\u200b-\u200d]{1,2}$/u.test(t)?w_.test(e.slice(-1)+n.slice(0,1)):/^[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]{1,3}$/.test(t)&&b_.test(r)}function dg(t){return fg.
test(t)?[...t.matchAll(new RegExp(`(?:${fg.source}){1,4096}`,"g"))].flatMap(({0:e,index:n})=>{let r=n+e.length,[s,o]=[t.slice(Math.max(0,n-200),n),t.slice(r,r+200)],i=s.slice(s.lastIndexOf(`
`)+1)+(o.split(`
`,1)[0]??"");if(x_(e,s.slice(-2),o,i))return[];let a=/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/.test(e);return[{start:n,end:r,kind:/[\u{e0000}-\u{e007f}]/u.test(e)?"tag":a?"direction-changing":"\
invisible"}]}):[]}var k_=200,pg=F({id:"hidden-text",severity:"error",summary:"A file holds invisible or direction-changing characters.",why:"A model reads every character, while a reviewer sees only some. Tag character\
s can spell out a whole instruction unseen, direction marks can reorder a line on screen, and a stray zero-width space breaks a path or a command. Emoji and scripts that need such characters are left \
alone.",limits:["Text that Markdown hides when it is rendered, such as a comment, is plain in a diff and is not reported."],examples:[{title:"A zero-width space in a command",files:{"AGENTS.md":"- Run\
 `npm\u200B test`.\n"},findings:["AGENTS.md:1:11 AGENTS.md holds 1 invisible character (U+200B)"]},{title:"A joiner inside an emoji",files:{"AGENTS.md":`## \u{1F469}\u200D\u{1F527} Repairs
`},findings:[]}],*check({files:t}){for(let{source:e}of t)for(let n of e.encoding==="unknown"?[]:dg(e.text).slice(0,k_)){let r=Array.from(e.text.slice(n.start,n.end)),s=q(N(r).map(ns),3);yield{at:e.place(
n),message:`${e.path} holds ${P(r.length,`${n.kind} character`)} (${s})`,help:"delete them, and if you did not expect them, find out who added them",key:r.map(ns).join(""),group:e.path,summary:s}}},collapse:t=>({
message:`${t[0].at.path} holds invisible or direction-changing characters in ${t.length} places`})});var mg=F({id:"ignored-setting",severity:"warning",summary:"A tool's config key has no effect where or as it is written.",why:"Tools pass over keys that they do not expect. The rule knows those that de\
cide which instructions load:\n\n- Codex: `project_root_markers` in a project config, a path among the fallback names, a misspelt key, or one below a `[table]` header.\n- Claude Code: `instructionFiles` \
in project settings, and a relative pattern in `claudeMdExcludes`.\n- Gemini CLI: `contextFileName` in place of `context.fileName`.\n- OpenCode: `instructions` that is not a list.\n- Cline CLI: `paths` i\
n a rule.",examples:[{title:"An old key",files:{".gemini/settings.json":`{ "contextFileName": "AGENTS.md" }
`},findings:['.gemini/settings.json:1:3 "contextFileName" in .gemini/settings.json has no effect on Gemini CLI: the key is fileName inside "context"']},{title:"The key that works",files:{".gemini/sett\
ings.json":`{ "context": { "fileName": "AGENTS.md" } }
`},findings:[]}],check:t=>Ve(t,"setting").map(e=>({...e,group:`${e.fault} ${e.help}`})),collapse:Ke});var Tc={name:64,description:1024,compatibility:500};function hg(t,e){let n=cn(e);if(!Ce(e.text)||!n){let l=ls(e.text)?.fault,c=l?`its front matter ${l==="unclosed"?"is never closed":"does not start on\
 the first line"}`:"it has no front matter";return[{fault:"no-front-matter",at:e.top,why:c,help:"start it with name and description between two lines of ---"}]}if(n.error!==void 0){let l=`its front ma\
tter is not valid YAML (${n.error})`;return[{fault:"invalid-yaml",at:n.at,why:l,help:"put quotes around values that hold a colon or start with * or ["}]}let r=[],s=(l,c,u,f)=>{r.push({fault:l,at:Ne(e).
get(c)?.at??e.top,why:u,help:f})},o=l=>{let c=Y(n.value,l);return typeof c=="string"||typeof c=="number"?String(c).trim():""},[i,a]=[o("name"),M(_(t))];i===""?s("no-name","name","it has no name",`add \
name: ${a||"NAME"}`):i.length>Tc.name||!/^[\p{Ll}\p{Lo}\d]+(?:-[\p{Ll}\p{Lo}\d]+)*$/u.test(i)?s("bad-name","name","its name is not up to 64 lower-case letters, digits and single hyphens","rename it, a\
nd its folder to match"):a!==""&&i.normalize("NFC")!==a.normalize("NFC")&&s("other-name","name",`its name "${i}" is not that of its folder`,`write name: ${a}, or rename the folder`),o("description")===
""&&s("no-description","description","it has no description","say what it does and when to use it");for(let l of["description","compatibility"]){let{length:c}=Array.from(o(l)),u=`its ${l} has ${H(c)} \
characters`;c>Tc[l]&&s(`long-${l}`,l,u,`shorten it to ${H(Tc[l])}`)}return r}var gg=({skills:t},e,{fault:n})=>t!==void 0&&t.drops.some(r=>r===n)&&t.folders.some(r=>e.startsWith(`${r}/skills/`));function*v_({tree:t,inventory:e}){for(let[n,r]of j(e.skills,s=>t.source(s))){if(!n||n.blank||n.garbled)continue;let s=r.includes(n.path)?n.path:r[0];for(let o of hg(s,n)){let{at:i,why:a,help:l,fault:c}=o,
u=N(r.flatMap(m=>e.tools.filter(h=>gg(h,m,o)))),f=u.length>0?"error":"warning",d=u.length>0?`is dropped by ${Zt(u)}`:"breaks the skills specification",p=`${s} ${d}: ${a}`;yield{at:i,severity:f,message:p,
help:l,tools:u.map(({id:m})=>m),key:c,wholeFile:!0,group:`skill ${c} ${f}`,summary:a}}}}var yg=`
- Round half up.
`,bg=F({id:"invalid-frontmatter",severity:"error",summary:"A rule file or SKILL.md is dropped, or misread, because of its front matter.",why:"Each tool parses front matter in its own way, and none rep\
orts a failure. Cline CLI drops a rule whose YAML is invalid, Claude Code and Continue make it always on, and Cursor's `globs: *.ts,*.tsx` is valid there although it is not YAML.\n\nIt is an error where\
 a tool in use drops the file or part of it. It is a warning where the front matter is never closed, where a scoped rule silently becomes always on, and where a skill only breaks the [specification](h\
ttps://agentskills.io/specification).",limits:["Quoted or list `globs` in a Cursor rule are accepted, since reports on whether they work conflict.","How Claude Code, Codex, Gemini CLI and OpenCode tre\
at a faulty skill is not recorded."],examples:[{title:"Copilot's key in a rule for Claude Code",files:{".claude/rules/money.md":`---
applyTo: "src/**"
---
${yg}`},findings:['.claude/rules/money.md:2:1 .claude/rules/money.md is always on in Claude Code: "applyTo" does not scope it']},{title:"Cursor's own form",files:{".cursor/rules/money.mdc":`---
globs: *.ts,*.tsx
---
${yg}`},findings:[]}],*check(t){for(let e of Ve(t,"front-matter"))yield{...e,key:e.fault,wholeFile:!0,group:`${e.fault} ${e.tools?.join()} ${e.help}`};yield*v_(t)},collapse:Ke});var wg=400;function S_(t,e,n){if(!n)return!1;let{passages:r,statements:s,codeBlocks:o}=t.documentOf(e),i=M(n.path),a=o.length>0||r.some(({kind:d,text:p})=>d==="item"&&!p.includes(i)),l=e.bytes<wg&&s.length<
4&&!a&&e.text.includes(i),c=n.bytes<wg&&n.text.includes("AGENTS.md");if(l&&!c||n.text.includes(e.text.slice(ve(e.text)).trim()))return!0;let u=new Set(t.documentOf(n).statements.map(({text:d})=>d)),f=o.
map(({content:d})=>e.text.slice(d.start,d.end));return s.length>0&&s.every(({text:d})=>u.has(d))&&f.every(d=>n.text.includes(d))}function xg(t,e){let n=e.exec(t.text);return n?t.place(t.lineRange(t.lineOf(
n.index))):void 0}function A_(t,e,n,r){if(Pn(t.tree,n)===r)return{at:n.top,why:"a symlink that was committed as text"};let s=e.problems.find(({at:a,target:l})=>a.path===n.path&&l===r);if(s)return{at:s.
at,why:s.describe("").replace(/^.*?by : /,"")};let o=xg(n,/@[\w./]{0,40}AGENTS\.md/);if(o)return{at:o,why:"not an import of that file; in code or a comment none is followed"};let i=xg(n,/(?<![\w-]\/)AGENTS\.md/);
return i&&{at:i,why:"a link or a mention imports nothing"}}function kg(t,e,n){let{tree:r}=t,{bridge:s}=e.tool,o=new Map(e.skipped.flatMap(i=>i.cause==="hidden"?[[i.path,i.by]]:[]));return n.flatMap(i=>{
let a=r.source(i);if(!s||!o.has(i)||!a||a.blank)return[];let l=yn(r,s,_(i)),c=r.source(l);return!r.has(l)&&r.isIgnored(l)||S_(t,a,c)?[]:[{path:i,source:a,bridge:l,hider:o.get(i),attempt:c&&A_(t,e,c,i)}]})}var E_=/\b(?:read|see|open|consult|check|follow|load|refer|review|look|obey|respect)\b|阅读|閱讀|[先必请請应應需要须須]读|[先必请請应應需要须須]讀|[读讀]取|[参參详詳][见見考阅閱]|查[看阅閱]|遵[循守]|加[载載]/i,
O_=/\b(?:nested|nearest|closest|(?:each|every|any|all)(?! (?:changes?|tasks?|times?|sessions?|edits?|commits?|work)\b)|their(?= own| `?AGENTS)|its(?= own| `?AGENTS)|relevant|applicable|corresponding|respective|deeper|child|local|scoped|sub-?(?:director|folder|project|package|tree)\w*|(?:per|directory|folder|package|module|area)-\w+)\b|\*\/AGENTS|>\/AGENTS|子目[录錄]|子[项項]目|就近|最近|各|每[个個](?!任[务務]|[会會][话話])|[对對][应應]|所在|嵌套/i,
__=/\b(?:do not|don['’]t|never|no need to) (?:read|open|load|consult)\b|(?:不要|不必|[无無]需|禁止|勿)(?:[阅閱]?[读讀]|加[载載])/i;function T_(t,e){let[n]=Lo(t,e.heading),r=[t.passages[e.
leadIn],t.passages[e.parent],n];return[e.text,...r.map(s=>s?.text),...e.header??[]].join(" ")}function Li(t,e){let n=new Map,r={mentioned:!1,ordered:!1};for(let{source:s,document:o}of e){if(!s.text.includes(
"AGENTS.md"))continue;let i=(a,l)=>{for(let[c]of a.matchAll(/[^\s`'"()<>[\]|*@：，、（）]+/g)){let u=c.indexOf("/AGENTS.md"),f=c.slice(0,u+10).replace(/^\//,""),d=u===-1?[]:["",_(s.path)].map(p=>t.
resolve(p,f));for(let p of d)n.set(p,l||(n.get(p)??!1))}};i(s.text,!1);for(let a of o.passages){let l=s.text.slice(a.start,a.end);if(!l.includes("AGENTS.md"))continue;let c=E_.test(T_(o,a))&&!__.test(
a.text);i(l,c),a.text.split(/[.。;；]\s|[。；]/).filter(f=>/(?<![\w-]\/)AGENTS\.md/.test(f)).some(f=>O_.test(f))&&(r.mentioned=!0,r.ordered||=c)}}return{mentions:s=>r.mentioned||n.has(s),orders:s=>r.
ordered||n.get(s)===!0}}var Sg=t=>"lost"in t;function $_(t,e){return e===void 0?`it reads only ${t.name}`:e.endsWith(".json")?`${e} turns that off`:`it reads ${e} instead`}function vg(t,e){let n=t.source(e);return n?.path===
e?n.top:{path:e,line:1,column:1,endLine:1,endColumn:1}}function*Ag(t,e,n){let{tree:r,world:s,inventory:o}=t,{tool:i}=e,a=kg(s,e,o.agentsFiles);if(a.length===0)return;let l=e.files.flatMap(({when:u,path:f})=>u===
"start"?t.fileAt(f)??[]:[]),c=Li(r,l);for(let{path:u,source:f,bridge:d,hider:p,attempt:m}of a){let h=u.includes("/"),w=h&&c.orders(u),y=w||!n.fallback?"warning":"error",g=r.source(d),b=g?.path===d,E=Ps(
d,u),O=$_(n,p),v=vg(r,u);yield{at:b?m?.at??g.top:v,severity:y,message:`${i.name} never loads ${u}: ${O}`,help:g?`put ${E} on a line of its own in ${d}`:`create ${d} with the line ${E}`,label:m?.why,notes:w?
["the loaded text tells the agent to open such files, which it may or may not do"]:[],related:[...b?[{at:v,label:"not loaded"}]:[],...p===void 0||p===d?[]:[{at:vg(r,p),label:"the cause"}]],tools:[i.id],
key:`${i.id} ${y}`,wholeFile:!0,group:`${i.id} ${y} ${p===d&&h?"own":p}`,leads:p===d,summary:b?`does not import ${u}`:"not loaded",causes:[`lost:${i.id}:${u}`,`garbled:${d}`,`copy:${d}:${f.path}`,...n.
fallback?[]:[`setting:${i.id}`]],lost:{tool:i.name,path:u,because:O,bridge:n.name},...Oi(t,e,n,[u])}}}function*R_(t,e,n,r){let{tree:s,inventory:o}=t;if(!r&&o.candidates.some(p=>Or(n,p)))return;let i=new Set(e.files.flatMap(({path:p,via:m})=>m==="name"?[p]:[])),a=o.agentsFiles.filter(p=>i.has(p)).sort(
(p,m)=>p.length-m.length),l=p=>s.isIgnored(yn(s,n,_(p))),[c]=a,u=c===void 0||l(c)?void 0:s.source(c);if(!u)return;let f=c==="AGENTS.md"?o.skipped.filter(p=>M(p)==="AGENTS.md"):[],d=a.find(l)??f[0];yield{
at:u.top,severity:r?"error":"note",message:`There is no ${n.name}, so ${n.fallback} misses ${c}`,help:`create ${n.name} with the line @AGENTS.md beside ${a.length>1?`each of the ${a.length} AGENTS.md \
files`:"it"}`,tools:[e.tool.id],key:"fallback",...d===void 0?Oi(t,e,n,a):{manual:`a ${n.name} at the root would hide ${d}, whose folder is no place for a bridge`}}}function*C_({tree:t,inventory:e,contexts:n}){
let r=n.filter(({tool:a,cwd:l,files:c})=>a.agentsFilesOnly&&l===""&&c.every(u=>u.personal)),s=e.agentsFiles.length>0||t.list("").some(a=>/^agents\.md$/i.test(a));if(r.length===0||s)return;let i=e.considered.
flatMap(({bridge:a})=>a?.fallback?[yn(t,a,"")]:[]).map(a=>t.source(a)).find(a=>a&&!a.blank);i&&(yield{at:i.top,severity:"warning",message:`${Zt(r.map(({tool:a})=>a))} gets no instructions: there is ${i.
path}, but no AGENTS.md`,help:'run "agentsmd-check init" to move the shared text to AGENTS.md and leave a bridge',tools:r.map(({tool:a})=>a.id),key:"reverse"})}function*I_(t){let{tree:e,inventory:n}=t;
for(let r of n.agentsFiles){let s=t.fileAt(r),o=s&&Pn(e,s.source);!s||o===void 0||(yield{at:s.source.top,message:`${r} is a symlink that was committed as text, so tools get only the name ${M(o)}`,help:`\
move the text of ${o} into ${r} and leave a bridge, or commit a real link`,manual:"only you can say which of the two files should hold the text",key:"link as text",wholeFile:!0})}for(let r of n.candidates.
filter(s=>e.store.isLinkSavedAsText(s)&&t.fileAt(s)))yield{at:{path:r,line:1,column:1,endLine:1,endColumn:1},severity:"note",message:`In this checkout ${r} is a text file, although git records a link,\
 so tools here get only its target's name`,help:"set core.symlinks to true and check the file out again, or replace the link with an import",key:"checkout",wholeFile:!0,group:"checkout",summary:"check\
ed out as text"}}var $c=`- Store money as integer cents.
`,Eg=F({id:"missing-bridge",severity:"error",summary:"A tool reads a file of its own, and so misses an AGENTS.md.",why:"Claude Code reads AGENTS.md files only while it finds no CLAUDE.md. One CLAUDE.m\
d at the root hides them all, nested ones too, and nothing says so. A bridge is a CLAUDE.md beside the AGENTS.md that holds the line `@AGENTS.md`, or is a symlink to it. Notes for Claude alone may fol\
low the import.\n\nA link, a mention, a wrong relative path and a symlink that was committed as text are no bridges. The finding is only a warning where the loaded text tells the agent to open the neste\
d files, for Gemini CLI, and where Codex is in use but there is only a CLAUDE.md. With no CLAUDE.md at all it is one note.",fixes:"Creates each bridge, or adds the import to the file that exists. A li\
ne that forbids the import is respected, a generated file is left alone, and a bridge that git would ignore is never asked for.",options:{always:"an AGENTS.md that Claude Code gets only because there \
is no CLAUDE.md is an error."},limits:["It judges a start at the root, plus reads. `explain DIR` shows what a start in a subfolder loses."],yieldsTo:["ignored-setting","unreadable-file","copied-file"],
examples:[{title:"A link is no import",files:{"AGENTS.md":$c,"CLAUDE.md":`See [AGENTS.md](AGENTS.md).
`},findings:["CLAUDE.md:1:1 Claude Code never loads AGENTS.md: it reads CLAUDE.md instead"]},{title:"The root bridge hides a nested file",files:{"AGENTS.md":$c,"CLAUDE.md":`@AGENTS.md
`,"web/AGENTS.md":`- Render labels at 300 dpi.
`},findings:["web/AGENTS.md:1:1 Claude Code never loads web/AGENTS.md: it reads CLAUDE.md instead"]},{title:"A bridge with notes for one tool",files:{"AGENTS.md":$c,"CLAUDE.md":`@AGENTS.md

- Use plan mode for migrations.
`},findings:[]}],*check(t,{always:e=!1}){for(let n of t.contexts){let{bridge:r}=n.tool;!r||n.cwd!==""||(yield*Ag(t,n,r),r.fallback&&(yield*R_(t,n,r,e)))}yield*C_(t),yield*I_(t)},collapse(t){let e=t.filter(
Sg).map(({lost:o})=>o),[n]=e;if(!n)return{message:`In this checkout ${t.length} links are text files, so tools here get only their targets' names`};let r=e.map(({path:o})=>o),s=e.every(({because:o})=>o===
n.because);return{message:`${n.tool} never loads ${e.length} AGENTS.md files (${q(r,3)}): ${s?n.because:`it reads the ${n.bridge} beside each instead`}`,help:`beside each, put the line @AGENTS.md in a\
 ${n.bridge}`}}});var Og=ht("claims");var L_={test:"run the tests",lint:"lint",build:"build",format:"format the code",typecheck:"check types"},M_=["test","lint","build"],_g=`{ "scripts": { "test": "vitest run" } }
`,Tg=F({id:"missing-command",severity:"warning",summary:"The instructions never give the command for building, testing or linting, though the project defines one.",why:`An agent that is told to "run t\
he tests" has to search for the command or guess it, and a guess may be the wrong
package manager, a watch mode that never ends, or half of the suite. One line saves that in every conversation.

The rule fires in two cases, and only where a manifest defines a command to suggest:

- A sentence calls for testing, linting, building, formatting or type checking, and no instruction file for that folder,
  above it or below it gives a command for that task. A command that runs every check, such as \`make ci\`, counts.
- No instruction file in the repository gives any command. This is reported once, on the root file.`,limits:["A command on a linked page does not count, since the agent does not receive that page.","T\
asks are recognised by their usual names, so a test script called `prove` is not seen as one."],examples:[{title:"Tests are demanded without their command",files:{"AGENTS.md":`- Run the tests before e\
very commit.
`,"package.json":_g},findings:["AGENTS.md:1:3 The instructions say to run the tests but never give the command"]},{title:"The command is given",files:{"AGENTS.md":"- Run `npm test` before every commit\
.\n","package.json":_g},findings:[]}],*check(t){let e=t.files.filter(({path:r})=>!D(r)),n=[...N_(t,e)];yield*n.length>0?n:D_(t,e)},collapse:([{message:t},...e])=>({message:`${t} (${e.length+1} places)`})});
function*N_(t,e){let n=Ye(t.tree),r=new Map,s=new Map;for(let o of e)for(let i of t.analyse(o,Cr).given){T(r,o.scope.folder,()=>new Set).add(i);for(let a of X(o.scope.folder))T(s,a,()=>new Set).add(i)}
for(let o of e){if(o.via!=="name")continue;let{folder:i}=o.scope;for(let a of t.analyse(o,Cr).demands){let{task:l}=a;if(s.get(i)?.has(l)||X(i).some(u=>r.get(u)?.has(l)))continue;let c=n.commandFor(l,i);
!c||!t.analyse(o,Og)[a.statement]?.instruction||(yield{at:o.source.place(a),message:`The instructions say to ${L_[l]} but never give the command`,help:`name it: ${$g(c,i)}, from ${c.manifest}`,key:`${l}\
 ${o.source.text.slice(a.start,a.end)}`,group:`${l} ${c.manifest}`})}}}function D_(t,e){if(e.some(o=>t.analyse(o,Cr).anyCommand))return[];if(e.some(({source:o,document:i})=>o.partial||i.unparsed.length>
0))return[];let[n]=e.filter(({via:o,scope:i})=>o==="name"&&i.folder===""&&!i.globs&&!i.onRequest).filter(({document:o})=>o.statements.some(({text:i})=>!i.startsWith("@"))).sort((o,i)=>i.source.bytes-o.
source.bytes),r=M_.flatMap(o=>Ye(t.tree).commandFor(o,"")??[]);return!n||r.length===0?[]:Ye(t.tree).paths.endingWith("AGENTS.md").filter(o=>!t.isReceived(o)).some(o=>o.startsWith("."))?[]:[{at:n.source.
top,message:"The instructions give no command for building, testing or linting",help:`add ${q(r.map(o=>$g(o,"")))}, from ${q(N(r.map(({manifest:o})=>o)))}`,key:"no command",wholeFile:!0}]}function $g({
command:t,manifest:e},n){let r=_(e);return`\`${t}\`${r===n?"":r===""?" at the repository root":` in ${r}/`}`}var[Rg,Cg]=[`- Store money as integer cents.
`,`- Render labels at 300 dpi.
`],Ig=F({id:"nested-not-loaded",severity:"note",summary:"Codex never loads nested files from the root, and the root file does not mention them.",why:"Codex loads only the files between the root and it\
s start folder, even when it goes on to edit deeper files. A line in the root file tells the agent that there is more to read. It is one note for the repository.",examples:[{title:"Nothing leads to th\
e nested file",files:{"AGENTS.md":Rg,"web/AGENTS.md":Cg},findings:["web/AGENTS.md:1:1 Codex started at the root never loads web/AGENTS.md, and nothing there mentions it"]},{title:"The root file points\
 the way",files:{"AGENTS.md":`${Rg}- Read the nearest AGENTS.md before you edit a folder.
`,"web/AGENTS.md":Cg},findings:[]}],*check({tree:t,inventory:e,contexts:n,fileAt:r}){for(let{tool:s,cwd:o,files:i}of n){if(!s.agentsFilesOnly||o!=="")continue;let a=i.flatMap(({path:c})=>r(c)??[]),l=Li(
t,a);for(let c of e.agentsFiles){let u=c.includes("/")?r(c):void 0;!u||a.includes(u)||l.mentions(c)||(yield{at:u.source.top,message:`${s.name} started at the root never loads ${c}, and nothing there m\
entions it`,help:'add to the root AGENTS.md: "Before you edit a folder, read the nearest AGENTS.md."',tools:[s.id],key:s.id,wholeFile:!0,group:s.id,summary:"not loaded from the root"})}}},collapse:([t,
...e])=>({message:t.message.replace(/ loads .*/s,` loads ${e.length+1} nested AGENTS.md files, and nothing there mentions them`)})});var Lg=`- Store money as integer cents.
`,Mg=F({id:"outside-file",severity:"warning",summary:"With --home: a file in a folder above the repository leaks into it.",why:"Claude Code looks in every folder up to the root of the disk, and OpenCo\
de up to the home folder. A forgotten file there joins each project beneath it, on this machine only. A tool's own file in its settings folder is meant to do that, and is not reported.",examples:[{title:"\
A file in the home folder",home:{"AGENTS.md":`- Use yarn.
`},files:{"AGENTS.md":Lg},findings:["/home/user/AGENTS.md:1:1 /home/user/AGENTS.md lies above the repository, yet it is loaded by Claude Code and OpenCode"]},{title:"A user's own file",home:{".codex/A\
GENTS.md":`- Reply briefly.
`},files:{"AGENTS.md":Lg},findings:[]}],*check({contexts:t}){let e=t.flatMap(({tool:n,files:r})=>r.flatMap(({path:s,source:o,personal:i,via:a})=>D(s)&&!i&&a==="name"?[{tool:n,source:o}]:[]));for(let[n,
r]of j(e,s=>s.source)){let s=N(r.map(({tool:o})=>o));yield{at:n.top,message:`${n.path} lies above the repository, yet it is loaded by ${Zt(s)}`,help:"move it into the project that it is for, or into t\
he tool's own settings folder",tools:s.map(({id:o})=>o),key:"leak",wholeFile:!0}}}});var Ng=F({id:"secret",severity:"error",summary:"An instruction file holds a credential.",why:"Instruction files are committed, and sent to a model provider with every request. The rule knows the shape\
s of common tokens and private keys, passwords in URLs, and random values assigned to names such as `token`. The value is masked in every output of ours.",limits:["It is no secret scanner: it reads on\
ly what agents load, and misses a password that looks like a word."],examples:[{title:"A password in a URL",files:{"AGENTS.md":`Connect to postgres://admin:k3Vq9Zr7Lw2x@db.parcels.internal/main first.\

`},findings:["AGENTS.md:1:29 AGENTS.md holds what looks like a password in a URL"]},{title:"A variable in its place",files:{"AGENTS.md":"Connect to postgres://admin:${DB_PASSWORD}@db.parcels.internal/\
main first.\n"},findings:[]}],*check({files:t}){for(let{source:e}of t)for(let n of e.secrets)yield{at:e.place(n),message:`${e.path} holds what looks like ${n.kind}`,help:"revoke it, since git keeps it\
, and name an environment variable instead",key:`${n.kind} ${n.end-n.start}`}}});var Dg=F({id:"shadowed-file",severity:"error",summary:"A file takes the slot of another, which is then not loaded.",why:"Codex, Continue and OpenCode V1 take the first name that exists, even if that f\
ile is blank. A blank `AGENTS.override.md` thus leaves Codex with nothing from its folder.\n\nAn override with text replaces its neighbour, which is its purpose, so that is a note. Two Cline rules of on\
e name are a warning, since only one survives.",fixes:"Deletes a blank override.",examples:[{title:"A blank override",files:{"AGENTS.md":`- Store money as integer cents.
`,"AGENTS.override.md":`
`},findings:["AGENTS.override.md:1:1 AGENTS.override.md is blank, yet it hides AGENTS.md from Codex"]},{title:"An override with nothing to replace",files:{"AGENTS.override.md":`- Use port 5544.
`},findings:[]}],check:t=>Ve(t,"shadow").map(e=>({...e,key:e.fault,wholeFile:!0}))});var Pt=t=>new RegExp(`^(?:${t.trim().replace(/\s+/g,"|")})$`),Rc=Pt("install i ci add remove rm uninstall"),Pg={pnpm:Pt(`
    access adduser approve-builds audit bin bugs c cache cat-file cat-index clean completion config create dedupe
    deploy deprecate dist-tag dlx docs doctor env exec fetch find-hash get help ignored-builds import info init
    install-test it la licenses link list ll ln login logout ls m multi outdated owner pack patch patch-commit
    patch-remove peers ping pkg prefix prune publish rb rebuild recursive repo restart root runtime sbom search
    self-update server set setup show store t token un unlink unpublish up update upgrade v version view whoami why`),yarn:Pt(`
    audit autoclean bin cache check config constraints create dedupe dlx exec explain generate-lock-entry global help
    import info init licenses link list login logout node npm outdated owner pack patch patch-commit plugin policies
    publish rebuild search set stage tag team unlink unplug up upgrade upgrade-interactive version versions why
    workspace workspaces`),bun:Pt(`
    a audit build c completions create exec help info init link outdated patch pm publish repl test unlink update
    upgrade why x`)},Fg={npm:Pt("-w --workspace --prefix -C --registry --loglevel --tag --omit --include"),pnpm:Pt("-F --filter --filter-prod -C --dir --reporter --loglevel --workspace-concurrency --r\
esume-from"),yarn:Pt("--cwd --mutex --registry"),bun:Pt("-F --filter --cwd -e --eval -p --print --preload --env-file --config --port"),make:Pt("-C --directory -f --file --makefile -I -o -W"),just:Pt("\
-f --justfile -d --working-directory")};function Gg(t){let[e,...n]=t;if(!e)return;let r=e.text;if(r==="make"||r==="just")return P_(r,e,n);if(r==="npm"||r==="pnpm"||r==="yarn"||r==="bun")return F_(r,e,n)}function Bg(t,e,n){let r=new Map,s=[],
o=e.values();for(let i of o){if(i.text==="--"||/^(?:\d?>|<$)/.test(i.text))break;let a=i.text.indexOf("=");if(i.text.startsWith("-"))a!==-1?r.set(i.text.slice(0,a),{...i,start:i.start+a+1,text:i.text.
slice(a+1)}):r.set(i.text,Fg[t].test(i.text)?o.next().value:void 0);else if(s.push(i),n(s))break}return{options:r,operands:s}}var Cc=({options:t},...e)=>e.map(n=>t.get(n)).find(n=>n!==void 0),Mi=({options:t},...e)=>e.
some(n=>t.has(n));function P_(t,e,n){let r=({text:l})=>!l.includes("=")&&!/^\d+$/.test(l),s=Bg(t,n,l=>t==="just"&&l.some(r));if(Mi(s,"-f","--file","--makefile","--justfile","-g","--global-justfile")||
t==="just"&&[...s.options.keys()].some(l=>!/^(?:-[nqv]|--(?:dry-run|yes|set))$/.test(l)))return;let o=s.operands.filter(r),i=o.at(-1),a=Cc(s,"-C","--directory")?.text;return i&&{runner:t,start:e.start,
end:i.end,names:o,...a!==void 0&&{folder:a}}}function F_(t,e,n){let r=t==="yarn"&&n[0]?.text==="workspace",s=Bg(t,n.slice(r?2:0),h=>{let w=h[0]?.text??"";return t!=="npm"&&!Rc.test(w)&&(h.length===2||
!jg(w))}),[o,i]=s.operands;if(!o||Mi(s,"-g","--global","--location"))return;let a=r?n[1]:Cc(s,"--filter","-F","--workspace","-w"),l=Cc(s,"-C","--dir","--prefix","--cwd")?.text,c={runner:t,start:e.start,
end:Math.max(o.end,a?.end??0),names:[],...a&&{filter:a},...l!==void 0&&{folder:l}},u=n.filter(({text:h})=>/^(?:--filter|-F|--workspace|-w)(?:=|$)/.test(h));if((Mi(s,"-r","--recursive","--workspaces","\
-ws")||u.length>1)&&(c.anyPackage=!0),Rc.test(o.text))return{...c,installs:!0};let f=jg(o.text),d=t==="npm"?/^(?:test|start)$/.test(o.text):!Pg[t].test(o.text),p=f?i:d?o:void 0;if(!p)return a&&c;let m=t!==
"npm"&&!(t==="pnpm"&&f);return{...c,end:Math.max(c.end,p.end),names:Mi(s,"--if-present")?[]:[p],...m&&{orProgram:m}}}var jg=t=>t==="run"||t==="run-script";var j_=["forbidden","gone","optional","elsewhere"],G_=/\b(?:add|create|define)\b[^§]{0,30}\b(?:script|target|recipe)|\b(?:add|create|define) an? $|(?:新增|添加)[^§]{0,10}(?:脚本|腳本|命令)/,
B_=/\b(?:use|run|with|using|add|install|set ?up)\b|\b(?:first|then),? $|^\W*$|[:：|] ?$|先|用|[运運执執]行|安[装裝]|添加/,W_=/^[A-Za-z][\w:.-]*$/,H_=/^(?:script|target|recipe|command|task|cmd|[A-Z_]+)$|[:.-]$/,
U_=/^(?:sure|a|an|the|it|this|that|them|your|changes|use|one|do|like|is|to|and|or)$/,Ni={name:"command-references",run:q_};function q_(t,e){let n=$r(t,e).flatMap(s=>{let o=Gg(s.words);return o&&!V_(o,
s)?[{call:o,command:s}]:[]}),r=[];for(let s of j(n.slice(0,bn),({command:o})=>o.unit).values()){let o=new Set(s.map(({call:i})=>i.runner).filter(i=>i!=="make"&&i!=="just"));for(let{call:i,command:a}of s){
let l=a.setting();if(j_.some(m=>st(l,m))||G_.test(l.before)||st({...l,introduction:"",heading:""},"example"))continue;let c=[a.folder,i.folder].filter(m=>m!==void 0).join("/"),u=i.installs&&a.words.find(
m=>m.start>i.end&&!m.text.startsWith("-"));if(i.installs&&!a.inBlock&&!B_.test(l.before))continue;let{filter:f,...d}=i,p=f&&!i.anyPackage?z_(f):void 0;r.push({...d,...f&&(p?{selector:p}:{anyPackage:!0}),
names:i.names.filter(({text:m})=>W_.test(m)&&!H_.test(m)&&!_r(m)),...c!==""&&{folder:c},...a.folder!==void 0&&!a.pinned&&{loosely:!0},...o.size>1&&{oneOfSeveral:!0},...u&&{adds:u.text}})}}return r.sort(
(s,o)=>s.start-o.start)}function z_(t){let e=t.text.replace(/^\.{3}\^?|\^?\.{3}$/g,"").replace(/^\.\/|\/$/g,""),n=_r(e)||/(?:^|\/)(?:package|pkg|workspace|[A-Z_]+)$/.test(e);return/^[@\w][\w./-]*$/.test(
e)&&!n?{...t,text:e}:void 0}var V_=({names:t},{words:e,unlabelled:n})=>t.some(({text:r})=>U_.test(r))||n&&e[1]?.text!=="run"&&e.filter(({text:r})=>/^[\p{L}.,]+$/u.test(r)).length>3;var Ir={package:["package.json"],make:Sc,just:kc},K_=["CMakeLists.txt","configure","configure.ac","Makefile.am","Makefile.in","Makefile.PL"],X_=20;function Lr(t,e,n){if(e!=="package"){let a=e==="make"?
t.makefileIn(n):t.justfileIn(n);return a&&{...a,folder:n}}let r=t.packageIn(n);if(!r)return;let{manifest:s,scripts:o}=r;return{folder:n,manifest:s,names:{has:a=>o?.has(a)??!1,keys:()=>o?.keys()??[]},mayHave:a=>(o?.
has(a)??!0)||a==="start"&&t.tree.has(x(n,"server.js"))}}var Di=(t,e,n)=>X(n).reverse().flatMap(r=>Lr(t,e,r)??[]),Wg=(t,e,n)=>Di(t,e,n).length===0&&t.foldersWith(Ir[e]).length===0&&t.submodules.length===
0&&!Ir[e].some(r=>t.tree.isIgnored(r))&&(e!=="make"||t.foldersWith(K_).length===0);function Pi(t,e,n){let{tree:r}=t,o=X(n).reverse().map(l=>r.resolve(l,e)).filter(l=>!D(l)&&r.isFolder(l)),i=o.length>0?
o:t.paths.endingWith(e.replace(/^\.\/|\/$/g,""));return i.some(l=>t.submodules.some(c=>K(c,l)))||i.length>X_?[]:N(i)}var J_=new WeakMap,Ic=200;function Hg(t,e,n,r){let[s,...o]=Z_(t,e,r);if(!s||s.mayHave(n)||o.some(l=>l.mayHave(n)))return;let i=T(J_,t,()=>new Map),a=T(i,`${e} ${n}`,()=>Y_(t,e,n));if(!(r.anyPackage&&(a.
length>0||!t.workspace.complete)))return{searched:[s,...o],elsewhere:a}}function Y_(t,e,n){return e==="package"?t.workspace.defining(n).slice(0,Ic).map(({folder:s})=>s):t.foldersWith(Ir[e]).slice(0,Ic).
filter(s=>Lr(t,e,s)?.names.has(n))}function Z_(t,e,{home:n,folder:r,loosely:s,filter:o}){if(o!==void 0)return t.workspace.named(o).flatMap(l=>Lr(t,e,l.folder)??[]);let i=()=>{let l=Di(t,e,n);return l.
length>0?l:t.foldersWith(Ir[e]).length>Ic?[]:t.foldersWith(Ir[e]).filter(u=>K(n,u)).flatMap(u=>Lr(t,e,u)??[])};if(r===void 0)return i();let a=Pi(t,r,n).flatMap(l=>(e==="make"?Lr(t,e,l):Di(t,e,l)[0])??
[]);return s&&a.length>0?[...a,...i()]:a}var Q_=200,Fi=class{#e;#t;#n;#r=new Map;constructor(e,n,r){this.#e=e,this.#t=n,this.#n=r}check(e){let{runner:n,selector:r}=e;if(r&&this.#s(r.text))return[{fault:"package",name:r}];let s=n==="make"||n===
"just"?n:"package",o=e.names.flatMap(a=>{if(this.#o(e,s))return[{fault:"manifest",name:a,kind:s}];let l=this.#i(e,s,a.text);return l?[{fault:"name",name:a,kind:s,...l}]:[]}),i=s==="package"&&o.length===
0?this.#a(e):void 0;return i?[{fault:"manager",inUse:i}]:o}#s(e){let{workspace:n,tree:r,submodules:s}=this.#e;return n.names.length<2||!n.complete||s.length>0?!1:n.named(e).length===0&&!r.has(r.resolve(
this.#t,e))}#o({folder:e},n){let r=this.#e;return n==="package"||e!==void 0||!Wg(r,n,this.#t)?!1:ot.some(s=>r.commandFor(s,this.#t))}#i(e,n,r){let s=this.#e,{folder:o,loosely:i=!1,anyPackage:a=!1,selector:l}=e,
c=Hg(s,n,r,{home:this.#t,folder:o,loosely:i,anyPackage:a,filter:l?.text});if(!(!c||e.orProgram&&s.workspace.mayInstall(r)||(n==="make"||e.runner==="bun")&&(r.includes(".")||s.tree.isFile(x(c.searched[0].
folder,r)))))return l||o!==void 0&&!i?c:T(this.#r,`${n} ${r}`,()=>c.elsewhere.some(this.#n))?void 0:c}#a({runner:e,installs:n,names:r,adds:s,folder:o,oneOfSeveral:i}){if(i||!(n||r.length>0&&e!=="bun"))
return;let a=this.#e,l=d=>a.managersFor(d).some(({name:p})=>p===e),c=o===void 0?[this.#t]:Pi(a,o,this.#t),[u]=c.flatMap(d=>a.managersFor(d));return!u||c.some(l)||s!==void 0&&a.workspace.named(s.replace(
/(?<=.)@.*/,"")).length>0?void 0:o!==void 0?u:T(this.#r,e,()=>a.foldersWith(Kh(e)).slice(0,Q_).some(this.#n))?void 0:u}};var zg=2e3,Ug=t=>t.toLowerCase().replace(/[\s_:-]/g,""),qg=t=>t.replace(/\D/g,"");function Lc(t,e){let n=Ug(t),r=n.replace(/(?<=.)\.\w+$/,""),s=r.length<4?0:r.length<9?1:2,o=[];for(let i of e.slice(0,
zg)){if(i===t||Math.abs(i.length-t.length)>4)continue;let a=Ug(i),l=e1(n,a)?1:Vn(n,a);l>s||qg(a)!==qg(n)||(l<s&&(o=[]),s=l,o.push(i))}return o}function e1(t,e){if(t.length!==e.length||t===e)return!1;let n=0;
for(;t[n]===e[n];)n++;return t[n]===e[n+1]&&t[n+1]===e[n]&&t.slice(n+2)===e.slice(n+2)}function Vg(t,e){let n=Lc(t,e);if(n.length>0)return{names:n,clear:n.length===1};let r=l=>l.toLowerCase().split(/[:_.-]/),
s=r(t),o=e.slice(0,zg).flatMap(l=>{let c=r(l),u=s.filter(d=>c.includes(d)).length,f=s.length+c.length-2*u;return u===Math.min(s.length,c.length)?[{candidate:l,apart:f}]:[]}),i=Math.min(...o.map(({apart:l})=>l)),
a=o.filter(({apart:l})=>l===i).map(({candidate:l})=>l);return{names:a,clear:a.length===1&&i===0}}var t1=3,n1=100,Kg={package:"script",make:"target",just:"recipe"},Mc=`{ "scripts": { "type-check": "tsc", "test": "vitest run" } }
`,Xg=F({id:"stale-command",severity:"warning",summary:"A command names a script, target, recipe, workspace or package manager that the repository does not have.",why:"An agent runs the commands that i\
t is given. When one has been renamed, it fails, and the agent improvises or skips\nthe check. The wrong package manager is worse, because it works and leaves a second lock file behind.\n\nThe rule reads\
 `npm`, `pnpm`, `yarn`, `bun`, `make` and `just` commands in code spans and shell blocks. It follows\n`cd`, `-C`, `--prefix`, `--filter` and `--workspace`, Makefile includes and justfile imports, and k\
nows each package\nmanager's own subcommands. A command that the text forbids, calls removed or gives as an example is left alone.",limits:["A script that only another package defines passes if the fi\
le names that package or its folder anywhere.","A Makefile with a catch-all rule, generated rules or an include that is not committed may define any target.","`pnpm NAME`, `yarn NAME` and `bun NAME` p\
ass where a dependency could provide a program of that name.","Other runners, such as Gradle, Task, mise and Nx, are not checked."],fixes:"With `--unsafe`, takes the suggestion where it is the only re\
spelling of the name.",examples:[{title:"A script was renamed",files:{"AGENTS.md":"- Check types with `npm run typecheck`.\n","package.json":Mc},findings:['AGENTS.md:1:21 `npm run typecheck` cannot ru\
n: package.json has no "typecheck" script']},{title:"The project has moved to another package manager",files:{"AGENTS.md":"- Set up with `npm install`.\n","package.json":Mc,"pnpm-lock.yaml":""},findings:[
"AGENTS.md:1:16 `npm install` uses npm, but pnpm-lock.yaml shows that the project uses pnpm"]},{title:"The script is in the folder that the command enters",files:{"AGENTS.md":"- Run `cd web && npm tes\
t`.\n","package.json":`{}
`,"web/package.json":Mc},findings:[]}],*check(t){let e=Ye(t.tree);for(let n of t.files){if(D(n.path))continue;let r=new Fi(e,n.scope.folder,i1(e,n)),s=t.analyse(n,Ni).flatMap(i=>r.check(i).map(a=>({call:i,
fault:a}))).map(({call:i,fault:a},l)=>o1(n,i,r1(e,n,i,a,l<n1))),o=N(s.map(({group:i})=>i)).length>t1;for(let i of s)yield o?{...i,group:`file ${n.path}`}:i}},collapse(t){let[e]=t,n=N(t.map(({key:r})=>`\
\`${r}\``));return n.length===1||!e.group?.startsWith("file ")?{message:`${e.message} (${t.length} places)`}:{message:`${e.at.path} gives ${P(n.length,"command")} that do not fit the repository: ${q(n,
3)}`,help:"correct each command, or delete the text that describes another setup"}}});function r1(t,e,n,r,s){let{text:o}=e.source,i=(a,l)=>{let{names:c,clear:u}=Vg(a.text,s?l():[]),f=o.slice(n.start,a.
start).replace(/^npm $/,"npm run ");return{suggestions:c.map(p=>f+p+o.slice(a.end,n.end)),clear:u&&o.slice(a.start,a.end)===a.text}};switch(r.fault){case"package":return{problem:`cannot run: no packag\
e is named "${r.name.text}"`,cause:`package ${r.name.text}`,...i(r.name,()=>t.workspace.names),advice:"use the name that the package has in its package.json"};case"manifest":{let a=ot.find(c=>jn[c].includes(
r.name.text)),l=a&&t.commandFor(a,e.scope.folder);return{problem:`cannot run: the repository has no ${r.kind==="make"?"Makefile":"justfile"}`,cause:`manifest ${r.kind}`,suggestions:l?[l.command]:[],clear:!1,
advice:"correct the command, or delete it"}}case"name":{let{name:a,kind:l,searched:c,elsewhere:u}=r,[{manifest:f,names:d}]=c,p=`"${a.text}" ${Kg[l]}`,m=u.length>0;return{problem:`cannot run: ${n.anyPackage?
`no package has the ${p}`:`${f} has no ${p}`}`,cause:`name ${f} ${a.text}`,...i(a,()=>m?[]:[...d.keys()]),advice:m?`say that it runs in ${q(u.map(fe),2,"or")}`:`add the ${Kg[l]}, or correct the comman\
d`}}case"manager":{let{name:a,evidence:l}=r.inUse,c=s1(t,a,n,o.slice(n.start,n.end));return{problem:`uses ${n.runner}, but ${l} shows that the project uses ${a}`,cause:`manager ${n.runner} ${l}`,suggestions:c,
clear:!1,advice:`use ${a}`}}}}function s1(t,e,{names:[n],adds:r},s){return/^\w+ (?:i|install|add)$/.test(s)?[`${e} ${r===void 0||e==="npm"?"install":"add"}`]:n&&/^\w+ (?:run )?[\w:.-]+$/.test(s)&&t.workspace.
defining(n.text).length>0?[$i(e,n.text)]:[]}function o1({source:t},e,{problem:n,cause:r,suggestions:s,clear:o,advice:i}){let a=t.place(e),l=t.text.slice(e.start,e.end).replace(/\s+/g," "),c=s.map(d=>`\
\`${d.replace(/\s+/g," ")}\``),u=c.length>0?`did you mean ${q(c,3,"or")}?`:i,[f]=o?s:[];return{at:a,message:`\`${l}\` ${n}`,help:u,...c.length>0&&{summary:`\`${l}\`: ${u}`},key:l,group:r,...f!==void 0&&
{fix:{title:`Replace \`${l}\` with ${c.join("")}`,safe:!1,changes:[{kind:"edit",at:a,text:f}]}}}}function i1(t,{source:e,path:n}){let r;return s=>(r??=new Set(`${e.text} ${n.replace(/\.\w+$/,"")}`.toLowerCase().
match(/\w+(?:[.-]\w+)*/g)),[M(s),M(t.packageIn(s)?.name??"")].some(i=>/^[\w.-]*$/.test(i)?r?.has(i.toLowerCase()):e.text.includes(i)))}var a1=["gone","optional"],l1=["example","forbidden","elsewhere"],c1=/\b(?:see|read|consult|follow|refer to|(?:documented|described|defined|listed|explained|configured|located|lives?|is|are) (?:in|under))(?: the)?:? $|(?:位[于於]|(?:定[义義]|集中|[记記][录錄])在|[参參][见見考阅閱照]|[详詳][见見]|[阅閱][读讀]|查看|遵循|[见見])[:：]? ?$/,
Jg=/\b(?:from|by|via|using|edit|update|modify|run)(?: the)? $|(?:根[据據]|[从從由]|修改|更新|[编編][辑輯]) ?$/,u1=({before:t,after:e})=>/§,? ?(?:or|或者?) ?$/.test(t)||/^(?:[,、] ?§)*,? ?(?:or|或者?) ?§/.
test(e),f1=/\b(?:in|under|inside) $|在 ?$/,d1=/\b(?:branch(?:es)?|endpoints?|urls?|prefix(?:es|ed)?|buckets?)\b|分支|前[缀綴]/,p1=/\b(?:routes?|labels?|tags?|images?|imports?|packages?|rules?|models?|topics?)\b|路由|接口|[标標][签籤]/,
m1=/^(?:node|tsx|ts-node|bun|deno|python3?|bash|sh|zsh|ruby|php|perl|pwsh|source)$/,h1=/^(?:clone|create(?:-.+)?|init|new|worktree|tar|unzip|ssh)$/,g1=/^(?:npx|bunx|uv|poetry|pnpm|yarn|exec|run)$/,ji={
name:"path-references",run:y1};function y1(t,e){let n=Dt.of(t,e),r=[],s=new Set,o=(l,c,u,f)=>{let d={start:c+l.start,end:c+l.end,path:l.path,form:u},p=c1.test(f.before)||Jg.test(f.before)&&/\/.*\.\w+$/.
test(l.path),m=u==="code"&&!Jg.test(f.before)&&st(f,"made"),h=w=>st(f,w);return m&&f1.test(f.before)&&(d.tentative=!0),m&&!d.tentative&&!p||a1.some(h)?s.add(Nc(l.path)):(u.endsWith("link")?!h("elsewhe\
re"):!l1.some(h))&&r.push(d),p&&(d.cited=!0),d};for(let l of t.links.slice(0,bn)){let c=_i(l.url);if(!c)continue;let u=e.slice(l.start,l.end).lastIndexOf(l.url),f=o(c,l.start+u,c.start>0?"project-link":
"link",n.around(l,l.statement));u===-1&&Object.assign(f,{start:l.start,end:l.end,inexact:!0})}let i=w1(t).flatMap(l=>{let c=Ws(e.slice(l.start,l.end));return c?[{span:l,written:c}]:[]});for(let{span:l,
written:c}of i.slice(0,bn)){let u=n.around(l,l.statement);!b1(c.path,u)&&!u1(u)&&o(c,l.start,"code",u)}let a=$r(t,e).slice(0,bn);for(let l of j(a,c=>c.unit).values())if(!l.some(({words:c})=>c.slice(0,
3).some(u=>h1.test(u.text))))for(let c of l){for(let f of k1(c))s.add(Nc(f.text));let u=x1(c);u&&o(u,0,"argument",c.setting())}return r.filter(({path:l})=>!s.has(Nc(l))).sort((l,c)=>l.start-c.start)}var Nc=t=>t.
replace(/^\.\/|\/$/g,"");function b1(t,{before:e,after:n,introduction:r,heading:s}){if(/^(?:src|\.\w*)\//.test(t))return!1;let o=`${e} ${n.slice(0,20)} ${r}`;return en(t)?/\b(?:import|require)(?: \w+ from| from)? $/.
test(e):d1.test(`${o} ${s}`)||/^(?:api\/)?v\d+\//.test(t)?!0:!t.endsWith("/")&&(p1.test(o)||/\bgit\b/.test(s))}function w1({codeSpans:t,links:e}){let n=0;return t.filter(r=>{for(;(e[n]?.end??1/0)<=r.start;)
n++;return(e[n]?.start??1/0)>r.start})}function x1({words:t,folder:e}){if(e!==void 0&&/^[/~$<]|^\.\./.test(e))return;let[n,r,s]=t.slice(Math.max(0,t.findIndex(({text:c})=>!g1.test(c)))),o=n?.text==="c\
d",i=m1.test(n?.text??""),a=o||i?r?.text==="run"?s:r:n;if(!a||a.end-a.start!==a.text.length||a.text.startsWith("..")||!o&&!i&&!/^\.\/|\.(?:sh|ps1)$/.test(a.text))return;let l=Ws(o?a.text.replace(/\/?$/,
"/"):a.text);if(!(!l||!(o||l.path.includes("/")&&en(l.path)))&&!(o&&/^(?:project|repo|repository|root|dir|directory|folder)(?:[-_](?:root|dir))?\//.test(l.path)))return{start:a.start,end:Math.min(a.end,
a.start+l.end),path:l.path}}function k1({words:t}){let e=t[0]?.text??"";return/^(?:mkdir|touch)$/.test(e)?t.slice(1):/^(?:cp|mv|ln)$/.test(e)?t.slice(-1):t.filter((n,r)=>/^(?:>>?|-o|--out(?:put)?)$/.test(
t[r-1]?.text??""))}var v1=/^(?:node_modules|vendor|dist|build|out|output|target|bin|obj|coverage|htmlcov|_build|gen|_*generated_*|te?mp|logs?|venv|__pycache__|[\da-f]{32,}|\.(?:git|venv|next|nuxt|cache|turbo|output|tmp|idea|worktrees))$|^\.env(?!.*\.(?:example|sample|template)$)|[.-](?:local|generated|gen|override)\./,
S1=[".example",".sample",".template",".dist",".in",".tpl"],Yg=[".ts",".tsx",".js",".jsx",".mjs",".vue",".svelte",".py",".go",".rs",".rb",".java",".kt",".md",".json",".sh",".d.ts"],Zg=24;function ey(t,e,n,r){
let{tree:s}=t,o=!/(?:^|\/)\.\.?(?:\/|$)|\/\//.test(e),i=e.replace(/\/$/,""),a=[];for(let y of n){let g=o?x(y,i):s.resolve(y,e);if(D(g)?a.length===0:t.has(g))return;D(g)||a.push({base:y,path:g})}let l=i.
replace(/^(?:\.\.?\/)+/,""),c=t.paths;if(r?Qg(l,y=>c.endingWith(y).length>0):a.some(({path:y})=>Qg(y,g=>c.endingWith(g).includes(g))))return;let[f="",...d]=l.split("/"),p=({base:y,path:g})=>{let b=A1(
t,g);return{base:y,path:g,missing:b,anchored:Math.max(0,d.length+1-b.length)}},m=a.map(p),h=r&&d.length>0?c.endingWith(f):[];if(h.length<=Zg||m.every(({anchored:y})=>y===0))for(let y of h.slice(0,Zg).
map(_))m.push(p({base:y,path:x(y,l)}));let w=({path:y,missing:g})=>g.some(b=>v1.test(b))||s.isIgnored(y)||xe(y)===""&&s.isIgnored(x(y,"_"))||t.submodules.some(b=>K(b,y));if(!m.some(w))return m.reduce(
(y,g)=>g.anchored>y.anchored?g:y)}function A1(t,e){let n=X(e).findIndex(r=>!t.has(r));return n===-1?[]:e.split("/").slice(n-1)}function Qg(t,e){let n=xe(t),r=t.slice(0,t.length-n.length);return e(t)||
S1.some(s=>e(t+s)||e(r+s+n))||!Yg.includes(n)&&Yg.some(s=>e(t+s))}var E1=/^(?:index|main|mod|lib|__init__|readme|agents|claude|gemini|skill|changelog|package|package-lock|pyproject|cargo|tsconfig|types?|utils?|config|constants|page|layout|route|src|tests?|docs?)(?:\.|$)/i,
ty=/(?:^|\/)(?:tests?|fixtures?|testdata|templates?|examples?|skills|vendor)\//,O1=5,_1=200,T1=2e3;function ny(t,{base:e,path:n,missing:r}){let{tree:s}=t,o=R1(s,n),i=o.length>0?o:C1(s,n,r);return i.length>
0?{paths:i,clear:i.length===1}:$1(t,n,K(e,n)?n.slice(x(e,"").length):n)}function $1(t,e,n){let r=n.split("/"),s=t.paths.closestTo(r),o=s.matched>1||xe(e)!==""&&!E1.test(M(e)),i=(s.paths.length>_1?[]:s.
paths).map(c=>({other:c,shared:r.filter(u=>c.split("/").includes(u)).length})).filter(({other:c,shared:u})=>(o||u===r.length)&&(ty.test(e)||!ty.test(c))),a=Math.max(...i.map(({shared:c})=>c)),l=i.filter(
({shared:c})=>c===a).map(({other:c})=>c);return l.length>O1?{paths:[],clear:!1}:{paths:l,clear:l.length===1&&(i.length===1||a===r.length)}}function R1(t,e){let n=i=>i.slice(0,i.length-xe(i).length),[r,
s]=[_(e),n(M(e))];return t.list(r).slice(0,T1).filter(i=>i.startsWith(s)&&n(i)===s).map(i=>x(r,i))}function C1(t,e,[n="",...r]){let s=e.split("/").slice(0,-1-r.length).join("/");return Lc(n,t.list(s)).
map(o=>x(s,[o,...r].join("/"))).filter(o=>t.has(o))}var ry=3,I1=100,L1=/^(?:src|lib|apps?|packages|crates|cmd|pkg|internal|docs?|scripts?|tools|tests?|e2e|config|db|backend|frontend|\.github)$/,M1=/^\.(?!github\/)[\w-]+\/[\w.-]+\.(?:jsonc?|toml|ya?ml)$|(?:^|\/)(?:specs|plans|drafts|notes|tasks|reports|results|uploads|backups|archive|data)\/?$/,
N1=/\.(?:jsonl?|txt|csv|xml|html?|pdf|png|jpe?g|gif|svg)$/,D1=/\.h(?:pp)?$/,sy=F({id:"stale-path",severity:"warning",summary:"A link or a quoted path names a file or folder that the repository does no\
t have.",why:`A path in the instructions is where the agent looks first. When the file has moved, the agent searches, or creates
it again in the old place.

The rule reads links, code spans, the scripts that commands run and the folders that they enter. A quoted path passes if
it resolves from the file's folder, from any folder above it, or as the end of any path in the repository. It also
passes if git ignores it, if it lies in a submodule or in a usual output folder, or if the text calls it generated,
removed, optional, forbidden or an example. Branch names, routes, package names and placeholders are not paths.`,limits:["Paths in plain prose, in directory trees and in code other than shell commands\
 are not read.",'A bare file name counts only where the reader is sent to it ("see", "defined in") or a respelling of it exists.','Words such as "example" and "removed" are known in English and Chines\
e only.',"Globs, and the fragment or line number after a path, are not checked.","A file that the agent is to keep its notes in is reported until it exists, unless the text says to create it."],fixes:"\
With `--unsafe`, takes the suggestion where exactly one path fits.",examples:[{title:"A file has moved",files:{"AGENTS.md":"- Keep rounding in `src/money.ts`.\n","src/billing/money.ts":""},findings:["\
AGENTS.md:1:21 src/money.ts does not exist"]},{title:"A link leads nowhere",files:{"AGENTS.md":`See [the design](docs/design.md).
`},findings:["AGENTS.md:1:18 The link to docs/design.md leads nowhere"]},{title:"Ignored files and branch names",files:{"AGENTS.md":"- Keys are read from `config/keys.json`.\n- Rebase on `origin/main`.\
\n",".gitignore":`config/keys.json
`},findings:[]}],*check(t){let e=Ye(t.tree),n=t.files.filter(({path:r})=>!D(r)).map(r=>({path:r.path,reports:P1(e,r,t.analyse(r,ji))})).filter(({reports:r})=>r.length>0);for(let[r,s]of j(n,({path:o})=>_(
o)))for(let{path:o,reports:i}of s){let a=N(i.map(({key:c})=>c)).length>ry,l=s.length>ry?`folder ${r}`:a?`file ${o}`:void 0;for(let c of i)yield{...c,group:l??c.group}}},collapse(t){let[{at:e,message:n,
group:r}]=t,s=N(t.map(({key:i=""})=>i));return s.length===1?{message:`${n} (${t.length} places)`}:{message:`${r?.startsWith("file ")?`${e.path} names`:"The instructions name"} ${P(s.length,"path")} th\
at the repository does not have: ${q(s,3)}`,help:"correct each path, or delete the text that describes another layout"}}});function P1(t,e,n){let r=_(e.path),s=N([...X(e.scope.folder).reverse(),...X(r).
reverse()]),o=N([r,...s]),i=0,a=({path:c,form:u})=>{let f=c.startsWith("/")?[""]:u==="link"||c.startsWith("../")?o:s,d=ey(t,c.replace(/^\//,""),f,!u.endsWith("link"));if(!d)return;let p=i++<I1?ny(t,d):
{paths:[],clear:!1};return{absence:d,suggestions:p,bases:f}},l=new Map;return n.flatMap(c=>{let u=T(l,`${c.form} ${c.path}`,()=>a(c));return u&&F1(t,c,u)?[j1(t,e,c,u)]:[]})}function F1(t,e,{absence:n,
suggestions:r,bases:s}){let{path:o,form:i}=e,a=n.anchored>0;if(i.endsWith("link"))return!o.startsWith("/")||a;let{clear:l,paths:[c=""]}=r,u=l&&_(c)===_(n.path);if(M1.test(o))return!1;if(e.tentative)return u;
let f=e.cited===!0||i==="argument",[d="",...p]=o.replace(/^\.\/|\/$/g,"").split("/"),m=()=>[d,d.replace(/\.js$/,"")].some(y=>t.workspace.dependsOn(y));if(p.length===0)return(f||u)&&!m();let h=L1.test(
d);return!en(o)&&!o.endsWith("/")?h&&!/\.\w+$/.test(o)&&(f||a&&s.includes(n.base)):a||h?!0:p.length>1&&t.tree.has(p.join("/"))||/^[A-Z_]+$/.test(d)||D1.test(o)||m()?!1:f||l||en(o)&&!N1.test(o)}function j1(t,e,n,{
absence:r,suggestions:s}){let o=e.source.place(n),i=s.paths.map(c=>G1(t,n,r,c)),[a]=s.clear&&!n.inexact?i:[],l=i.length>0?`did you mean ${q(i,3,"or")}?`:"correct the path, or delete the mention";return{
at:o,message:n.form.endsWith("link")?`The link to ${n.path} leads nowhere`:`${n.path} does not exist`,help:l,...i.length>0&&{summary:`${n.path}: ${l}`},key:n.path,group:`path ${X(r.path).at(-r.missing.
length)}`,...a!==void 0&&{fix:{title:`Replace ${n.path} with ${a}`,safe:!1,changes:[{kind:"edit",at:o,text:n.form.endsWith("link")?B1(a):a}]}}}}function G1(t,{path:e,form:n},{base:r},s){let o=ct(r,s),
i=o.startsWith("../"),l=o===""||i&&!n.endsWith("link")&&!e.startsWith("../")?s:o;return(i?"":/^\.?\//.exec(e)?.[0]??"")+l+(/\/$|\.\w+$/.test(e)&&t.tree.isFolder(s)?"/":"")}var B1=t=>t.replace(/[ %#?()<>]/g,
e=>`%${e.charCodeAt(0).toString(16).toUpperCase()}`);var W1=/^(?:md|mdx|mdc|markdown|text|txt|plaintext)$/;function H1(t,e,n){if(e.language===""||W1.test(e.language))return;let r=t.text.slice(e.content.start,e.content.end),s=[...r.matchAll(/^([ >]*(?:`{3,}|~{3,}))\w+$/gm)].
find(o=>o[1]===n);if(!(!s||/<<|"""|'''/.test(r.slice(0,s.index))))return t.lineOf(e.content.start+s.index)}var oy=F({id:"unclosed-fence",severity:"warning",summary:"A code fence is never closed.",why:"\
All that follows an open fence is code. Rules in it read as sample text, imports in it are not followed, and no other rule of ours looks at it.",limits:["A fence in a list item or a quote that ends wi\
th that item or quote is not reported."],examples:[{title:"The closing fence is missing",files:{"AGENTS.md":`\`\`\`sh
npm test

## Style

- Indent with tabs.
`},findings:["AGENTS.md:1:1 This code fence is never closed, so the 5 lines after it count as code"]},{title:"A longer fence quotes a shorter one",files:{"AGENTS.md":"````md\n```sh\nnpm test\n````\n"},
findings:[]}],*check({files:t}){for(let{source:e,document:n}of t)for(let r of n.codeBlocks){if(r.fence==="indented")continue;let s=e.lineOf(r.start),o=e.place({start:r.start,end:e.lineRange(s).end}),i=/^[ >]*(?:`{3,}|~{3,})/.
exec(e.line(s))?.[0]??"```",a=`add a line of ${i.trim()} where the code ends, or use a longer fence around a quoted one`,l=H1(e,r,i);if(l!==void 0)yield{at:o,message:`This code fence is still open whe\
n the next one starts on line ${l}`,help:a};else if(r.fence==="unclosed"&&r.end>=e.text.trimEnd().length){if(!/\S/.test(e.text.slice(r.content.start)))continue;let c=e.lineCount-s;yield{at:o,message:`\
This code fence is never closed, so the ${P(c,"line")} after it ${c===1?"counts":"count"} as code`,help:a}}}}});var U1=/^\.?(agents?|claude|gemini)(?:\.md)?\.(?:md|markdown|txt)$/i,q1=/^_?(?:readme|index|license|changelog|template)\b/i;function z1(t,{considered:e},n){let r=U1.exec(M(n))?.[1]?.toUpperCase().replace(
/^AGENT$/,"AGENTS"),s=`${r}.md`;if(r===void 0||M(n)===s||ws(t,n))return;let o=x(_(n),s),i=!n.includes("/")||/^(?:agents|[A-Z][A-Za-z]+)\./.test(M(n)),a=e.filter(c=>r==="AGENTS"?c.assumed:c.bridge?.name===
s);if(t.has(o)||!i||a.length===0)return;let l=M(n).toLowerCase()===s.toLowerCase();return{why:`the name must be ${s}${l?" where letter case matters, as on Linux":""}`,tools:a,rename:o}}function iy(t,e,n){
if(!q1.test(M(n))){for(let r of e.considered){let s=r.strays?.find(({pattern:o})=>o.test(n));if(s)return{why:`${Se(r)} ${s.because}`,tools:[r],rename:s.rename&&n.replace(s.pattern,s.rename)}}return/(?:^|\/)\.\w+\/skills\/[^/]+\/(?!SKILL\.md)[Ss][Kk][Ii][Ll][Ll]\.(?:md|MD)$/.
test(n)?{why:"the name must be SKILL.md",tools:[],rename:x(_(n),"SKILL.md")}:z1(t,e,n)}}var Dc=({text:t})=>t.slice(ve(t)).trim(),ay=`- Store money as integer cents.
`,ly=F({id:"unloaded-file",severity:"warning",summary:"A file is meant as instructions, but is misnamed, miscased or misplaced, so no tool in use reads it.",why:"`agents.md` works on a Mac and not in \
a Linux container, `.codex/AGENTS.md` works nowhere, and Cursor ignores a `.md` file among its rules. No tool says so.\n\nA page such as `docs/agents.md` is documentation. A file that an editor version \
of a tool reads, that a loaded file points at, or whose text is loaded from elsewhere, is not reported.",fixes:"With `--unsafe`, renames the file where the right name is free.",examples:[{title:"The w\
rong letter case",files:{"agents.md":ay},findings:["agents.md:1:1 No tool in use reads agents.md: the name must be AGENTS.md where letter case matters, as on Linux"]},{title:"A page about agents",files:{
"AGENTS.md":ay,"docs/agents.md":`# Agents
`},findings:[]}],*check({tree:t,inventory:e,files:n,isReceived:r}){let s;for(let o of e.candidates){let i=iy(t,e,o),a=i&&!r(o)?t.source(o):void 0;if(!i||!a||Dc(a)==="")continue;s??={bodies:new Set(n.map(
h=>Dc(h.source))),text:n.map(h=>h.source.text).join(`
`)};let l=s.text.includes(o.includes("/")?o.split("/").slice(-2).join("/"):`./${o}`),{why:c,tools:u,rename:f}=i,d=f!==void 0&&t.has(f);if(l||s.bodies.has(Dc(a))||d&&_(f)===_(o))continue;let p=f!==void 0&&
!d,m=f?.endsWith(".mdc")===!0&&ve(a.text)===0;yield{at:t.topOf(o),message:`No tool in use reads ${o}: ${c}`,help:p?`rename it to ${f}${m?", and add front matter with alwaysApply or globs":""}`:`move i\
ts text to ${f??"a file that is loaded"}, or delete it`,tools:u.map(({id:h})=>h),key:M(o).replace(/^[^.]*/,""),wholeFile:!0,group:c,summary:p?`should be ${f}`:"not read",fix:p&&!m?{title:`rename ${o} \
to ${f}`,safe:!1,changes:[{kind:"rename",path:o,to:f}]}:void 0}}},collapse:([t,...e])=>({message:t.message.replace(": ",` and ${P(e.length,"more file")}: `),help:"rename or move each, or delete those \
that are out of date"})});var V1=/\b(?:read|open|load|consult)\b|阅读|閱讀|读取|讀取|加载|加載|打开|打開/i;function*K1({tree:t,world:e,inventory:n,contexts:r,fileAt:s}){let o=r.filter(({tool:l})=>!l.imports).flatMap(
({tool:l,files:c})=>c.map(({source:u})=>({tool:l,source:u}))),i=j(o,({source:l})=>l.path),a=l=>N(i.get(l)?.map(({tool:c})=>c)??[]);for(let l of N(n.agentsFiles.flatMap(c=>s(c)??[]))){let{source:c}=l;for(let u of Qn(
e,c)){let f=u.written===void 0||u.leaked?void 0:t.source(t.resolve(_(c.path),u.written));if(!f||f===c)continue;let d=c.text.slice(Math.max(c.lineRange(c.lineOf(u.start)).start,u.start-200),u.start);if(!is(
c,u)&&(!ke(f.path)||V1.test(d)))continue;let p=a(c.path).filter(m=>!a(f.path).includes(m));p.length!==0&&(yield{at:c.place(u),message:`${c.path} relies on @${u.written}, which is only text to ${Zt(p)}`,
help:`move the text here, or write "Read ${u.written} before \u2026" so that every agent opens it`,tools:p.map(({id:m})=>m),group:`literal ${c.path}`,summary:`@${u.written}`})}}}var cy=F({id:"unportab\
le-import",severity:"warning",summary:"An AGENTS.md relies on an @file that some tool leaves as text, or Gemini CLI would mangle an @word.",why:"Codex, OpenCode and most other tools do not expand `@pa\
th`. They get the name and not the text, so the rules behind it reach only some of the team's agents.\n\nGemini CLI goes the other way: it takes every `@word` outside backticks for an import, and replac\
es one that fails with an error comment.",limits:["A sentence that tells the agent to read the file is accepted, although the agent may not do so."],examples:[{title:"Rules behind an import",files:{"A\
GENTS.md":`@docs/privacy.md
`,"docs/privacy.md":`- Mask phone numbers in logs.
`},findings:["AGENTS.md:1:1 AGENTS.md relies on @docs/privacy.md, which is only text to Codex and OpenCode"]},{title:"A package name in a file for Gemini CLI",files:{"GEMINI.md":`Install @types/node f\
irst.
`},findings:["GEMINI.md:1:9 @types/node is taken for an import by Gemini CLI and replaced by an error comment"]},{title:"The same name in backticks",files:{"GEMINI.md":"Install `@types/node` first.\n"},
findings:[]}],*check(t){yield*K1(t);for(let e of Ve(t,"mangled-word"))yield{...e,group:`mangled ${e.at.path}`,summary:"also replaced"}},collapse:Ke});function X1(t){let{path:e,encoding:n}=t,r=n.startsWith("UTF-16"),s={title:`re-encode ${e} as UTF-8`,safe:r,changes:[{kind:"reencode",path:e}]};return{at:t.top,message:`${e} is ${n==="unknown"?"not val\
id UTF-8":`saved as ${n}`}, so tools get ${r?"all of it":"every character outside ASCII"} garbled`,help:"save it as UTF-8",key:"encoding",wholeFile:!0,causes:[`garbled:${e}`],fix:n==="unknown"?void 0:
s}}var uy=F({id:"unreadable-file",severity:"error",summary:"A file has an encoding that tools garble, a tool config does not parse, or input is past our limits.",why:`Tools read every file as UTF-8. W\
indows PowerShell writes UTF-16, and older Chinese editors write GBK or Big5; the model then gets noise. We decode such a file and still lint its text. A config that does not parse loses all its setti\
ngs.

The rule also says when we skip something, so that a green run never rests on text that nobody read. See [limits](../performance.md#limits).`,fixes:"Re-encodes UTF-16 as UTF-8. With `--unsafe`, also G\
BK, Big5 and Windows-1252, which we can only guess.",examples:[{title:"A file from Windows PowerShell",files:{"AGENTS.md":new Uint8Array([255,254,35,0,32,0,65,0,80,0,73,0,10,0])},findings:["AGENTS.md:\
1:1 AGENTS.md is saved as UTF-16LE, so tools get all of it garbled"]},{title:"A missing comma",files:{"opencode.json":`{ "instructions": ["a.md" "b.md"] }
`},findings:["opencode.json:1:27 opencode.json cannot be read by OpenCode: comma expected"]}],*check(t){let{tree:e,files:n,inventory:r,contexts:s}=t,o=s.flatMap(a=>a.skipped.flatMap(({path:l,cause:c})=>c===
"budget"?[l]:[])),i=[...r.skills,...o].flatMap(a=>e.source(a)??[]);for(let a of new Set([...n.map(l=>l.source),...i])){if(a.garbled&&!a.partial&&(yield X1(a)),!a.partial)continue;let l=`${a.path} has ${P(
a.bytes,"byte")}; a file over 4 MiB counts toward budgets, but is not linted`;yield{at:a.top,message:l,help:'split it, or list it under "ignore"',key:"size",wholeFile:!0}}for(let{source:a,document:l}of n)
for(let c of l.unparsed){let u=a.place(c),f=`Lines ${u.line} to ${u.endLine} of ${a.path} would take too long to parse, so they are not linted`;yield{at:u,message:f,help:"put long runs of markup in a \
code fence",key:"unparsed",group:`unparsed ${a.path}`}}for(let[a,l]of e.failures)yield{at:e.topOf(a),message:`${a} cannot be read (${l})`,help:"check its permissions",key:"failure",wholeFile:!0};yield*Ve(
t,"unreadable")}});var fy=F({id:"unused-suppression",severity:"warning",summary:"A suppression comment or a baseline entry silences nothing.",why:"A comment that has outlived its finding hides the next one, and a misspe\
lt one never worked. A baseline entry that no longer matches is a note, so that mending a fault does not fail the build.",limits:["A comment is judged only if its rule ran for all tools in use, so not\
 under `--tool`, or under `--rule` for another rule."],examples:[{title:"A misspelt rule",files:{"AGENTS.md":`<!-- agentsmd-check-disable-next-line vague-advise -->
- Be careful.
`},findings:['AGENTS.md:1:1 This comment names "vague-advise", which is no rule']}],*review({suppressions:t,baseline:e}){for(let{at:n,rule:r,fault:s,meant:o}of t){let i=`${s} ${r}`;s==="malformed"?yield{
at:n,key:i,message:"This comment is no directive of ours",help:`did you mean ${o}?`}:s==="unknown rule"?yield{at:n,key:i,message:`This comment names "${r}", which is no rule`,help:`did you mean ${o}? \
A reason goes after " -- "`}:yield{at:n,key:i,message:`This comment silences no ${r?`${r} `:""}finding`,help:"remove it"}}for(let{at:n,rule:r,path:s}of e){let o=`The baseline accepts a ${r} finding in\
 ${s} that is gone`;yield{at:n,severity:"note",message:o,help:"run with --write-baseline to drop it",group:"baseline",summary:`${r} in ${s}`}}},collapse:t=>({message:`The baseline accepts ${t.length} \
findings that are gone`,help:"run with --write-baseline to drop them"})});var J1=ht("vagueness"),Y1=3,Z1={test:"say which tests to write or run",format:"name the formatter",typecheck:"name the type checker, or the types to stay away from",build:"give the build command",lint:"\
name the check that enforces it, or one rule that a reviewer could point at",errors:"say what happens on an error, such as which type to throw and where to log it",speed:"give a budget, or name the sl\
ow pattern to stay away from",security:'name the threat and the measure, such as "bind SQL values as parameters"',docs:"say what gets a comment or a page, and where",naming:"give the naming pattern, w\
ith an example"},Q1=["test","format","typecheck","build","lint"],dy=F({id:"vague-advice",severity:"warning",summary:"An instruction gives nothing that anyone could check.",why:`"Write clean code" chan\
ges nothing that an agent does, and it dilutes the rules that would.

It fires on an order that rests on a word of judgement (clean, proper, careful, \u5408\u7406, \u4F18\u96C5) and names no command, path, identifier, number, tool or observable action. Descriptions, quotations, examples an\
d a lead-in that concrete items follow are left alone. The vague lines under one heading are one finding, and so are all those of a file that has them under more than three headings.`,limits:["Vague a\
dvice in uncommon words, such as a proverb, is missed.","It reads English and Chinese only, and no tables."],examples:[{title:"Nothing to check",files:{"AGENTS.md":`- Test your changes thoroughly.
`},findings:['AGENTS.md:1:3 "Test your changes thoroughly." gives an agent nothing to check']},{title:"The concrete form",files:{"AGENTS.md":"- Run `npm test` before each commit.\n"},findings:[]}],*check(t){
for(let e of t.files){let n=t.analyse(e,J1),r=n.map(({statement:o})=>tT(e,o)),s=new Set(r).size>Y1;for(let[o,{statement:i,word:a,theme:l}]of n.entries()){let c=gn({file:e,item:i});yield{at:_t({file:e,
item:i}),message:`${Oe(c)} gives an agent nothing to check`,label:`"${a}" is left to the reader`,help:`${eT(t,e,l)}; or delete it`,summary:Oe(c,60),group:`${js(t,e).path}
${s?"":r[o]}`}}}},collapse:t=>({message:`${t[0].message.replace(/ gives an agent nothing to check$/,"")} and ${P(t.length-1,"more line")} give an agent nothing to check`})});function eT({tree:t},{scope:e},n){
if(n===void 0)return"name the command, file, limit or action that you mean";let r=Q1.find(o=>o===n),s=r&&Ye(t).commandFor(r,e.folder);return s?`say what to run, such as "Run \`${s.command}\` before you\
 finish"`:Z1[n]}function tT({document:{statements:t,passages:e,headings:n}},r){return n[e[t[r]?.passage??-1]?.heading??-1]?.text??""}var Mr=[hp,bp,wp,kh,Ch,Lh,Nh,Qh,ng,cg,pg,mg,bg,Eg,Tg,Ig,Mg,Ng,Dg,Xg,sy,oy,ly,cy,uy,fy,dy];var Me=Q(Yt(),1),Pc=Q(pn(),1);var Gi=32,nT=4*1024*1024,rT=10080*60*1e3,Bi=class{#e;#t;#n=new Map;#r=[];#s=[];#o;constructor(e,n){this.#e=e,this.#t=(0,Pc.join)(e,`${un(n)}.cache`);let r=py(()=>(0,Me.statSync)(this.#t).isFile()?(0,Me.readFileSync)(
this.#t):void 0)??Buffer.alloc(0);this.#o=r.length;for(let s=0,o=r.indexOf(10);o!==-1;s=o+1,o=r.indexOf(10,s)){let i=r.subarray(s,o+1);this.#n.set(i.toString("latin1",Gi,i.indexOf(9)),i)}}has(e){return this.#n.
has(e)}get(e,n){let r=this.#n.get(e);if(r&&r.toString("latin1",0,Gi)===un(r.subarray(Gi)))return this.#r.push(r),JSON.parse(r.toString("utf8",Gi+e.length+1));let s=n(),o=`${e}	${JSON.stringify(s??null)}\

`;return this.#s.push(un(o)+o),s}save(){this.#s.length!==0&&py(()=>{(0,Me.mkdirSync)(this.#e,{recursive:!0});let e=`
${this.#s.join("")}`;if(this.#o>0&&this.#o<2*qt(this.#r,r=>r.length)+nT)return(0,Me.appendFileSync)(this.#t,e);let n=`${this.#t}.${process.pid}`;(0,Me.writeFileSync)(n,Buffer.concat([...this.#r,Buffer.
from(e)])),(0,Me.renameSync)(n,this.#t);for(let r of(0,Me.readdirSync)(this.#e).map(s=>(0,Pc.join)(this.#e,s)))Date.now()-(0,Me.statSync)(r).mtimeMs>rT&&(0,Me.rmSync)(r)})}};function py(t){try{return t()}catch{
return}}var hy=[".agentsmd-check.yml",".agentsmd-check.yaml"],sT=/(?:^|\/)(?:node_modules|_?vendor(?:ed)?|third[-_]?party|(?:[\w-]+[-_])?_*fixtures?_*|test[-_]?data|_*templates?_*)(?:\/|$)/i;function my(t){let e=t.
replace(/\/$/,""),n=e.includes("/")?e.replace(/^\.?\//,""):`**/${e}`,r=[n,...n.endsWith("/**")?[]:[`${n}/**`]].map(on);return s=>r.some(o=>o(s))}var Nr=class{config;#e;#t;#n;constructor(e,n){this.config=
e,this.#n=n,this.#e=(e.ignore??[]).map(r=>({matches:my(r.replace(/^!/,"")),skips:!r.startsWith("!")})),this.#t=(e.overrides??[]).map(({files:r,rules:s})=>({matchers:r.map(my),rules:s}))}skips=e=>!D(e)&&
(this.#s(e)??sT.test(Rn(e)));bringsBack=e=>this.#s(`${e}/AGENTS.md`)===!1;runs(e){return this.#n?this.#n.includes(e.id):[this.#r(e),...this.#t.map(({rules:n})=>n[e.id]??"off")].some(n=>n!=="off")}levelAt(e,n,r=e.
severity){let o=this.#t.findLast(({matchers:i,rules:a})=>a[e.id]&&i.some(l=>l(n)))?.rules[e.id]??this.#r(e);return o==="off"||r===e.severity?o:o===e.severity||ze.indexOf(r)>ze.indexOf(o)?r:o}optionsOf(e){
let n=this.config.rules?.[e.id];return Object.fromEntries(Object.keys(e.options??{}).map(r=>[r,typeof n=="object"&&n[r]===!0]))}#r(e){let n=this.config.rules?.[e.id],r=(typeof n=="object"?n.severity:n)??
e.severity;return r==="off"&&this.#n?e.severity:r}#s(e){return this.#e.findLast(({matches:n})=>n(e))?.skips}};var gy=[...["clashes","repeats","keys","vagueness"].map(ht),Ni,ji,Cr];var oT={};function Dr(t,e){let n=e||oT,r=typeof n.includeImageAlt=="boolean"?n.includeImageAlt:!0,s=typeof n.includeHtml=="boolean"?n.includeHtml:!0;return by(t,r,s)}function by(t,e,n){if(iT(t)){if("v\
alue"in t)return t.type==="html"&&!n?"":t.value;if(e&&"alt"in t&&t.alt)return t.alt;if("children"in t)return yy(t.children,e,n)}return Array.isArray(t)?yy(t,e,n):""}function yy(t,e,n){let r=[],s=-1;for(;++s<
t.length;)r[s]=by(t[s],e,n);return r.join("")}function iT(t){return!!(t&&typeof t=="object")}var aT=/\\[!-/:-@[-`{-~]|&#?\w{1,32};|(?:\\|(?<![ \t])[ \t]*)\n[ \t>]*/g,Pr=class{text="";unbreakable=[];#e;#t=[];#n;constructor(e,n){this.#e=e,this.#i(n)}inFile({start:e,end:n}){let r=this.#r(n-1),s=/^(?:\\[!-/:-@[-`{-~]|&#?\w{1,32};)/.
exec(this.#e.slice(r,r+35))?.[0].length??1;return{start:this.#r(e),end:r+s}}#r(e){let{inText:n,inFile:r}=this.#n??=this.#s(),s=gs(n,e),o=(this.#t.at(-1)?.end??1)-1;return Math.min(o,(r[s]??0)+e-(n[s]??
0))}#s(){let e={inText:[],inFile:[]},n=0;for(let{start:r,end:s,value:o}of this.#t){e.inText.push(n),e.inFile.push(r);let i=0,a=o.length<s-r?this.#e.slice(r,s).matchAll(aT):[];for(let{0:l,index:c}of a){
let u=c-i,f=lT(l,this.#e.charAt(r+c+l.length),o,u);if(u+f>o.length)break;i+=l.length-f,e.inText.push(n+u+f),e.inFile.push(r+c+l.length)}n+=o.length}return e}#o(e){this.#t.push(e),this.text+=e.value}#i(e){
for(let n of e){let{start:r,end:s}=n,o=this.text.length;n.type==="text"?this.#o(n):n.type==="html"&&/^<br\b/i.test(n.value)?this.#o({start:r,end:r+1,value:" "}):n.type==="html"&&uT(n.value)?this.#o(n):
"children"in n?this.#i(n.children):n.type==="code"&&(this.#o({start:r,end:r+1,value:`\`${n.value.replaceAll("`"," ")}`}),this.#o({start:s-1,end:s,value:"`"})),(n.type==="code"||n.type==="link")&&this.
unbreakable.push({start:o,end:this.text.length})}}};function lT(t,e,n,r){if(t.includes(`
`)&&e!=="\\"&&e!=="&"){let s=/^>[ \t>]*/.exec(n.slice(r+1,r+t.length))?.[0]??"";return t.endsWith(s)?1+s.length:1}return t[0]!=="&"?1:n.startsWith(t,r)?t.length:(n.codePointAt(r)??0)>65535?2:1}var cT=/^<\/?(?:a|b|i|u|p|s|em|strong|span|div|code|kbd|sub|sup|img|mark|details|summary|li|ul|ol)\b/i,
uT=t=>!t.startsWith("<!")&&!cT.test(t);var fT=/@((?:[^\s\\]|\\ ){1,4096})/g;function Wi(t,e,n,r=!1){let s=t.slice(e,n),o=[];for(let{0:i,1:a="",index:l}of s.matchAll(fT)){let c=s[l-1];if(c==="\\")continue;let u=c===void 0?!r:/\s/.test(c)||s[l-
2]==="\\"&&/[^\w\s]/.test(c);o.push({start:e+l,end:e+l+i.length,word:a,free:u,within:"text"})}return o}function Fc(t,e,n){return e.flatMap(r=>{let{start:s,end:o}=r;if(r.type==="text")return Wi(t,s,o,t[s-
1]==="|");if("children"in r)return Fc(t,r.children,n);if(!n||r.type!=="code"&&r.type!=="html")return[];let i=r.type==="html"?"comment":"code";return Wi(t,s,o,!0).flatMap(a=>a.free?[{...a,within:i}]:[])})}var dT=/[.!?]["'”’)\]]{0,3}(?=\s+[^\sa-z])|[。！？][”’」』）)]{0,3}|\n|[(（“「]|[)）”」]/g,pT=/(?:\b(?:e\.g|i\.e|vs|cf|approx|incl|no|fig|mr|ms|dr)|^\s*\d+|\.\.)$/i,mT=new RegExp(
"^(?:\\p{Extended_Pictographic}|[\u2022\xB7\u2713\u2717]|\\d+[.\u3001)\uFF09]|[^\\s:\uFF1A`]{1,20}(?: [^\\s:\uFF1A`]{1,20}){0,2}[:\uFF1A])","u"),hT=new RegExp("\\p{Script=Han}","u"),wy=60;function xy(t,e){
let n=[],[r,s,o,i]=[0,0,0,0],a=l=>{let c=t.slice(r,l),u=c.search(/\S/);u!==-1&&n.push({start:r+u,end:r+c.trimEnd().length}),r=l};for(let{0:l,index:c}of t.matchAll(dT)){for(;(e[i]?.end??1/0)<=c;)i++;(e[i]?.
start??1/0)<=c||("(\uFF08\u201C\u300C".includes(l)?o++:l===`
`?(gT(t.slice(s,c),t.slice(c+1,c+80),o)&&(a(c),o=0),s=c+1):(o=Math.max(0,o-l.replace(/[^)）”」]/g,"").length),/^[.!?。！？]/.test(l)&&!pT.test(t.slice(Math.max(r,c-8),c))&&o===0&&a(c+l.length)))}
return a(t.length),n}function gT(t,e,n){return/[,，、(（]$/.test(t)||/^[a-z]/.test(e)?!1:mT.test(e)?!0:n>0?!1:t.length<(hT.test(t)?wy/2:wy)&&!e.startsWith("`")}var yT=/[^\0-\u02ff\u2010-\u2027\u2190-\u21ff\u3001-\u3029\u4e00-\u9fff\uff00-\uffef]/,jc=t=>yT.test(t)?t.normalize("NFC"):t;function wn(t){if(!/[^ -~]| {2}/.test(t))return t.trim();let e=/\n[\u2e80-\uffff]/.
test(t)?t.replace(new RegExp("\\n(?=\\p{Script=Han})(?<=[\\p{Script=Han}\uFF0C\u3001\uFF1B\uFF1A]\\n)","gu"),""):t;return jc(e.replace(/\s{2,}|[^\S ]/g," ").trim())}var ky={parent:-1,leadIn:-1,quoted:!1};function vy(t,e){let n=new Gc(t);return n.addBlocks(e,ky),n.document}var Gc=class{document=dr();#e;#t=-1;constructor(e){this.#e=e}addBlocks(e,n){let{parent:r}=n,
s=-1,o,{quoted:i}=n;for(let a of e){let l=this.#t;if(a.type!=="item"&&(o=void 0),a.type==="paragraph"){let c=a===e[0]?n.item:void 0,u={heading:l,parent:r,leadIn:n.leadIn,quoted:i};s=this.#s(a,u,c,n.item!==
void 0),c&&(r=s);continue}if(a.type==="item")o?.marker!==a.marker&&(o={marker:a.marker,leadIn:this.#n(s,"list")}),this.addBlocks(a.children,{parent:r,leadIn:o.leadIn,quoted:i,item:a});else if(a.type===
"table")this.#o(a,{heading:l,parent:r,leadIn:this.#n(s,"table"),quoted:i});else if(a.type==="code")this.#i(a,{heading:l,parent:r,leadIn:this.#n(s,"code"),quoted:i});else if(a.type==="heading")this.#r(
a);else if(a.type==="quote")this.addBlocks(a.children,{parent:r,leadIn:s,quoted:!0});else if(a.type==="html")this.#a(a,n===ky);else if(a.type==="definition"){let{start:c,end:u,url:f,label:d}=a;this.document.
links.push({start:c,end:u,url:f,text:wn(d),statement:-1})}a.type!=="html"&&(s=-1)}}#n(e,n){let r=e===-1?void 0:this.document.passages[e];return r&&(r.followedBy=n),e}#r(e){let{headings:n}=this.document,
{start:r,end:s}=e,o=this.#t;for(let a=n[o];a&&a.depth>=e.depth;a=n[o])a.sectionEnd=r,o=a.parent;let i=wn(new Pr(this.#e,e.children).text);this.#t=n.push({start:r,end:s,depth:e.depth,text:i,parent:o,sectionEnd:this.#e.
length})-1,this.#u(e.children,-1,!1)}#s(e,n,r,s){let{passages:o,statements:i}=this.document,a=new Pr(this.#e,e.children),l=r?"item":"paragraph",c={start:r?.start??e.start,end:e.end,kind:l,text:wn(a.text),
heading:n.heading,parent:n.parent,leadIn:n.leadIn,quoted:n.quoted},u=e.children[0];(u?.type==="strong"||u?.type==="emphasis")&&(c.label=wn(Dr(u))),(r?.marker==="."||r?.marker===")")&&(c.ordered=!0);let f=i.
length,d=xy(a.text,a.unbreakable);for(let p of d){let{start:m,end:h}=d.length===1?e:a.inFile(p);i.push({start:p===d[0]?e.start:m,end:p===d.at(-1)?e.end:h,text:d.length===1?c.text:wn(a.text.slice(p.start,
p.end)),passage:o.length})}return this.#u(e.children,d.length>0?f:-1,s),o.push(c)-1}#o(e,{heading:n,parent:r,leadIn:s,quoted:o}){let{passages:i,statements:a}=this.document,l;for(let{start:c,end:u,children:f}of e.
children){let d=f.map(m=>wn(new Pr(this.#e,m.children).text)),p=l?a.length:-1;if(l){let m=d.join(" | ");a.push({start:c,end:u,text:m,passage:i.length}),i.push({start:c,end:u,kind:"row",text:m,heading:n,
parent:r,leadIn:s,quoted:o,cells:d,header:l})}l??=d;for(let m of f)this.#u(m.children,p,!1)}}#i({start:e,end:n,fence:r},s){if(r==="indented"){let f={start:e,end:n};for(;/[ \t]/.test(this.#e.charAt(f.start-
1));)f.start--;this.document.codeBlocks.push({...f,language:"",...s,content:f,fence:r});return}let o=this.#e.slice(e,n),i=/^(?:`+|~+)[ \t]*(\S*)/.exec(o)?.[1]?.toLowerCase()??"",a=o.indexOf(`
`),l=a===-1?n:e+a+1,c=r==="closed"?Math.max(l,e+o.lastIndexOf(`
`)):n,u={start:l,end:c};this.document.codeBlocks.push({start:e,end:n,language:i,...s,content:u,fence:r})}#a({start:e,end:n},r){let s=this.#e.slice(e,n).trimStart().startsWith("<!--"),o=this.#c({start:e,
end:n},r&&s);if(s&&o>e&&!this.#e.slice(o,n).includes("<!--"))for(let i of Wi(this.#e,o,n))this.document.mentions.push(i)}#c({start:e,end:n},r){let s=this.#e.slice(e,n),o=0;for(let i=s.indexOf("<!--");i!==
-1;i=s.indexOf("<!--",o)){let a=s.indexOf("-->",i+4);if(a===-1)break;o=a+3,this.document.comments.push({start:e+i,end:e+o,text:s.slice(i+4,a),block:r})}return e+o}#u(e,n,r){if(this.#l(e,n),!!this.#e.slice(
e[0]?.start??0,e.at(-1)?.end??0).includes("@"))for(let s of Fc(this.#e,e,r))this.document.mentions.push(s)}#l(e,n){let{statements:r,codeSpans:s,links:o}=this.document,i=n;for(let a of e){if(a.type==="\
text")continue;let{start:l,end:c}=a;for(;i!==-1&&(r[i+1]?.start??1/0)<=l;)i++;if(a.type==="code"){let u=bT(this.#e,a,a.value);s.push({start:l+u,end:c-u,text:jc(a.value),statement:i})}else(a.type==="li\
nk"||a.type==="image")&&a.url!==void 0?o.push({start:l,end:c,url:a.url,text:wn(Dr(a)),statement:i}):a.type==="html"&&this.#c(a,!1);"children"in a&&(i=this.#l(a.children,i))}return i}};function bT(t,{start:e,
end:n},r){let s=1;for(;t[e+s]==="`";)s++;return t[e+s]===" "&&t[n-s-1]===" "&&n-e-2*s>r.length?s+1:s}var wT=/\\[^]|\[((?:[^[\]\\]|\\[^]){1,2000})\]/g,xT=8,Sy=t=>t.replace(/[\s>]+/g,"").toLowerCase().toUpperCase();function Ay(t,e){for(let n of t)n.type==="definition"?e.push(n.identifier):(n.type==="it\
em"||n.type==="quote")&&Ay(n.children,e)}function Ey(t){let e=[];if(Ay(t,e),e.length===0)return()=>"";let n=new Map;for(let[r,s]of j(N(e),Sy))n.set(r,s.slice(0,xT).map(o=>`[${o}]: x
`).join(""));return r=>{let s=Array.from(r.matchAll(wT),([,o=""])=>Sy(o));return N(s).map(o=>n.get(o)??"").join("")}}var Hs=/^(?:`{3,}(?=[^`]*$)|~{3,})/,Us=/^(?:[-*+]|\d{1,9}[.)]) {1,4}(?=[^ \t])/,Oy=/^(?:[-*+]|\d{1,9}[.)])(?![^ \t])/,kT=/^(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/,
_y=/^$/,Ty=[[/^<!--/,/-->/],[/^<\?/,/\?>/],[/^<!\[CDATA\[/,/\]\]>/],[/^<![a-z]/i,/>/],[/^<(?:pre|script|style|textarea)(?![^ \t>])/i,/<\/(?:pre|script|style|textarea)>/i],[/^<\/?(?:address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul)(?:[ \t>]|\/>|$)/i,
_y]],$y=t=>Ty.find(([e])=>e.test(t))?.[1]??_y;function vT(t){if(t==="")return"blank";if(!/^[-*+_#>`~<\d]/.test(t))return"text";if(t[0]==="#")return/^#{1,6}(?![^ \t])/.test(t)?"heading":"text";if(t[0]===
">")return"quote";if(t[0]==="<")return ST(t);if(kT.test(t))return"rule";let e=Us.exec(t)?.[0];if(e===void 0)return Hs.test(t)?"fence":Oy.test(t)?"doubtful":"text";let n=t.slice(e.length);return n[0]===
">"||Oy.test(n)?"doubtful":"item"}function ST(t){return Ty.some(([n])=>n.test(t))?"html":/^<(?:\/[a-z][a-z\d-]*|[a-z][a-z\d-]*(?: [a-z][\w-]*="[^"]*"){0,20} ?\/?)>[ \t]*$/i.test(t)?"tag":/^<\/?[a-z][a-z\d-]*[ \t/]/i.
test(t)&&t[it(t)-1]===">"?"doubtful":"text"}function Hi(t,e){let n=0,r=0;for(;t[n]===" "||t[n]==="	";n++)r+=t[n]===" "?1:4-r%4;let s=t.slice(n);return{kind:vT(s),text:s,start:e+n,indent:r,lazy:!1}}function Ry(t,e,n){
let r=[];for(let s=e;s<t.length&&r.length<n;){let o=t.indexOf(`
`,s),i=o===-1?t.length:o;r.push(Hi(t.slice(s,i),s)),s=i+1}return r}var Pe=t=>t.start+t.text.length,qs=t=>/^(?:\D|1\D)/.test(t.text);function it(t){let e=t.length;for(;t[e-1]===" "||t[e-1]==="	"||t[e-1]===
`
`;)e--;return e}var Cy=/(?<![ \t])[ \t]*\n[ \t]*/g,Ui=t=>t.includes(`
`)?t.replace(Cy,`
`):t,qi=t=>t.replace(Cy," ").trim(),zi=t=>t.replace(/\\[\\|]/g,e=>e==="\\|"?"|":e);var AT,ET=()=>AT??=Ee("./lazy/remark.cjs"),Bc=(...t)=>ET().remark(...t);var OT=100;function Hc(t,e,n=""){let r=`${n}
${t}
`,s=Bc(r,/-[ \t]*[|:]|[|:][ \t]*-/.test(t)?"blocks and tables":"blocks");return Uc(s)?void 0:new Vi(r,e-n.length-1,!1).blocks(s).filter(i=>i.start>=e)}function Iy({source:t,start:e,inTable:n},r){let s=`${r}\

x
`,o=Bc(s+t,"inline").at(-1);if(o?.type!=="paragraph"||Uc(o.children))return;let[i,...a]=new Vi(s+t,e-s.length,n).inline(o.children);return i?.type==="text"&&i.value.length>2?[{...i,start:e,value:i.value.
slice(2)},...a]:a}var Uc=(t,e=0)=>e>OT||t.some(n=>"children"in n&&Uc(n.children,e+1)),Wc=t=>t===""?0:t.split(`
`).length,Vi=class{#e;#t;#n;constructor(e,n,r){this.#e=e,this.#t=n,this.#n=r}blocks(e){return e.flatMap(n=>{let r=this.#i(n);switch(n.type){case"paragraph":return{type:"paragraph",...r,children:this.inline(
n.children)};case"heading":return{type:"heading",...r,depth:n.depth,children:this.inline(n.children)};case"blockquote":return{type:"quote",...r,children:this.blocks(n.children)};case"list":return this.
blocks(n.children);case"listItem":{let s=/[-*+.)]/.exec(this.#o(n))?.[0]??"";return{type:"item",...r,marker:s,children:this.blocks(n.children)}}case"table":{let s=n.children.map(o=>({...this.#i(o),children:o.
children.map(i=>({children:this.inline(i.children)}))}));return{type:"table",...r,children:s}}case"code":return this.#r(n);case"html":return{type:"html",start:r.start,end:this.#s(n,0)};case"definition":
return{type:"definition",...r,label:n.label??"",identifier:n.identifier,url:n.url};default:return{type:"rule",...r}}})}inline(e){return e.map(n=>{let r=this.#i(n);switch(n.type){case"text":return{type:"\
text",...r,value:n.value};case"html":return{type:"html",...r,value:Ui(n.value)};case"inlineCode":{let s=this.#o(n).includes(`
`)?qi(n.value):n.value;return{type:"code",...r,value:this.#n?zi(s):s}}case"strong":case"emphasis":return{type:n.type,...r,children:this.inline(n.children)};case"linkReference":return{type:"reference",
...r,children:this.inline(n.children)};case"link":return{type:"link",...r,url:n.url,children:this.inline(n.children)};case"image":return{type:"image",...r,url:n.url,alt:n.alt??""};case"imageReference":
return{type:"image",...r,alt:n.alt??""};default:return{type:"text",...r,value:`
`}}})}#r(e){let{start:n,end:r}=this.#i(e),s=this.#o(e),o=Hs.exec(s.split(`
`,1)[0]??"")?.[0],i=s.slice(s.lastIndexOf(`
`)+1);if(o!==void 0&&i.includes(o)&&Wc(s)>Wc(e.value)+1)return{type:"code",start:n,end:r,fence:"closed"};let a=this.#s(e,o===void 0?0:1);return o!==void 0?{type:"code",start:n,end:a,fence:"unclosed"}:
{type:"code",start:n+s.search(/[^ \t]/),end:a,fence:"indented"}}#s(e,n){let r=n+Wc(e.value.slice(0,it(e.value)));return this.#i(e).start+it(this.#o(e).split(`
`,r).join(`
`))}#o({position:e}){return this.#e.slice(e?.start.offset,e?.end.offset)}#i({position:e}){return{start:(e?.start.offset??0)+this.#t,end:(e?.end.offset??0)+this.#t}}};var Ly=3e5,My=512*1024,_T=6e5,TT=256*1024,$T=1e5,Ny=4e5,RT=Ny/2,Ki=class{#e;#t;constructor(e){let n=Math.max(1,e/TT);this.#e=Ny*n,this.#t=Math.min(_T,$T*n)}admits(e){let n=CT(e);return n>Math.min(RT,this.#e)?
!1:(this.#e-=n,!0)}keeps(e){let n=Dy(e);return n>this.#t?!1:(this.#t-=n,!0)}},Dy=t=>qt(t,e=>{let n=1+("children"in e?Dy(e.children):0);if(!("type"in e)||e.type!=="table")return n;let[r]=e.children;return n+
(r?e.children.length*(r.end-r.start)/16:0)}),zs=(t,e)=>t.length-t.replace(e,"").length;function CT(t){let{length:e}=t,n=zs(t,/\n/g),r=zs(t,/[\n*_[\]<>`\\&|!#]|[-+.)](?=\s)/g),s=zs(t,/[\]<]|`(?!`)/g),o=zs(
t,/[*_]/g),i=0;for(let[l]of t.matchAll(/^[ \t>*+\d.)-]+/gm))i=Math.max(i,l.length+3*zs(l,/\t/g));return 300+3*e+40*r+60*n+.1*s*e+.15*r**2+.001*o**3+4*i*(n+i)}var zc=t=>t?.kind==="text"&&/^[-|: \t]+$/.test(t.text)&&t.text.includes("-")&&/[|:]/.test(t.text);function Py(t,e,n,r){let s=qc(e);if(!(s.length!==qc(t).length||!s.every(({source:o})=>/^:?-+:?$/.test(
o)))&&![t,e,...n].some(o=>o.lazy||o.indent>3||/^\|[ \t]*$/.test(o.text)))return[t,...n].map(o=>{let i=qc(o);for(let a of i)r.push(a);return{start:o.start,end:Pe(o),children:i.map(a=>a.owner)}})}function qc({
text:t,start:e}){let n=[],r=it(t);for(let s=t[0]==="|"?1:0;s<r;){for(;t[s]===" "||t[s]==="	";)s++;let o=s;for(;o<r&&t[o]!=="|";)o+=t[o]==="\\"?2:1;let i=t.slice(s,o),a=i.slice(0,it(i));n.push({owner:{
children:[]},start:e+s,source:a,inTable:!0}),s=o+1}return n}function Xi(t,e){let n=t[e];if(!n||n.indent>3||n.kind!=="fence"&&n.kind!=="html"&&n.kind!=="tag")return;let r=Hs.exec(n.text)?.[0],s=r===void 0?LT(n):IT(r),o=n,i=r===void 0?e:e+1,a=!1;for(let u=t[i];u&&
!a;u=t[++i])a=s(u),u.kind!=="blank"&&(o=u);let{start:l}=n,c=a?Pe(o):o.start+it(o.text);return r===void 0?{block:{type:"html",start:l,end:c},next:i}:{block:{type:"code",start:l,end:c,fence:a?"closed":"\
unclosed"},next:i}}var IT=t=>({kind:e,indent:n,text:r})=>e==="fence"&&n<4&&r.startsWith(t)&&/^(?:`+|~+)[ \t]*$/.test(r);function LT(t){let e=$y(t.text);return n=>e.test(n.text)}var MT=10,Fy=/^\[([\w./-][\w ./-]{0,200})\]: +([^\0- <>()\\&\x7f]+)$/,NT=/^\[(?:[^\]\\]|\\[^]){0,2000}(?:\]:|(?![^\n])|\\$)/,DT=/^(?:=+|--+)[ \t]*$/;function Kc(t,e,n=0){return n>MT?void 0:new Vc(t,e,
n).read()}var Vc=class{#e;#t;#n;#r=0;constructor(e,n,r){this.#e=e,this.#t=n,this.#n=r}read(){let e=[];for(let n=this.#e[0];n;n=this.#e[this.#r]){if(n.kind==="blank"){this.#r++;continue}if(n.lazy)return;
let r=n.indent>3?this.#l(n,e.at(-1)):this.#s(n);if(!r)return;e.push(r)}return e}#s(e){switch(e.kind){case"text":return zc(this.#e[this.#r+1])?this.#u(e):NT.test(e.text)?this.#c(e):this.#a(e);case"item":
return this.#m(e);case"heading":return this.#i(e);case"quote":return this.#p(e);case"rule":return this.#r++,{type:"rule",start:e.start,end:Pe(e)};case"doubtful":return;default:return this.#d()}}#o(e,n,r){
return this.#t.push({owner:e,start:n,source:r.slice(0,it(r)),inTable:!1}),e}#i(e){if(e.text[it(e.text)-1]==="#"&&/[ \t]#+[ \t]*$|^#+[ \t]*$/.test(e.text))return;this.#r++;let n=/^#+[ \t]*/.exec(e.text)?.[0].
length??0,r=e.text.search(/[ \t]/),s={type:"heading",start:e.start,end:Pe(e),depth:r,children:[]};return this.#o(s,e.start+n,e.text.slice(n))}#a(e){let{start:n}=e,r=e.text;for(let s=this.#e[++this.#r];s&&
s.kind!=="blank";s=this.#e[++this.#r]){if(s.indent<4&&!s.lazy&&DT.test(s.text)){this.#r++;let o=s.text[0]==="="?1:2;return this.#o({type:"heading",start:n,end:Pe(s),depth:o,children:[]},n,r)}if(s.indent<
4&&s.kind!=="text"&&s.kind!=="tag"){if(s.kind==="quote"&&/^[> ]*\d+[.)]/.test(s.text))return;if(s.kind!=="item"||qs(s))break}if(zc(this.#e[this.#r+1])){if(s.kind!=="text"||s.indent>3)return;break}if(s.
kind==="quote")return;r+=`
${" ".repeat(s.start-n-r.length-1)}${s.text}`}return this.#o({type:"paragraph",start:n,end:n+r.length,children:[]},n,r)}#c(e){let[,n,r]=Fy.exec(e.text)??[],s=this.#e[++this.#r];if(!(n===void 0||r===void 0)&&
!(s&&s.kind!=="blank"&&(s.indent>3||!Fy.test(s.text))))return{type:"definition",start:e.start,end:Pe(e),label:n,identifier:n,url:r}}#u(e){let n=this.#e[++this.#r],r=[];for(let o=this.#e[++this.#r];o?.
kind==="text";o=this.#e[++this.#r])r.push(o);let s=n&&Py(e,n,r,this.#t);return s&&{type:"table",start:e.start,end:Pe(r.at(-1)??n),children:s}}#l(e,n){let r=e,s=e;for(;s&&!s.lazy&&(s.indent>3||s.kind===
"blank");s=this.#e[++this.#r])s.kind!=="blank"&&(r=s);if(!(n?.type==="item"||n?.type==="quote")&&!(s?.kind==="quote"||s?.kind==="item"&&!qs(s)))return{type:"code",start:e.start,end:r.start+it(r.text),
fence:"indented"}}#d(){let e=Xi(this.#e,this.#r);if(e){for(;this.#r<e.next;this.#r++)if(this.#e[this.#r]?.lazy)return;return e.block}}#m(e){let n=Us.exec(e.text)?.[0]??"",r=e.indent+n.length,s=Hi(e.text.
slice(n.length),e.start+n.length),o=this.#f(s,a=>a.kind==="blank"?a:a.indent>=r?{...a,indent:a.indent-r}:void 0),i=n.trimEnd().slice(-1);return o&&{type:"item",start:e.start,end:o.at(-1)?.end??Pe(e),marker:i,
children:o}}#p(e){let n=this.#f(jy(e),r=>r.kind==="quote"&&r.indent<4?jy(r):void 0);return n&&{type:"quote",start:e.start,end:n.at(-1)?.end??Pe(e),children:n}}#f(e,n){let r=[e],s=e.kind==="blank";for(let o=this.#e[++this.#r];o;o=
this.#e[++this.#r]){let i=o.lazy?o:n(o);if(!i){if(s||o.kind==="blank")break;if(o.kind==="tag"||o.kind!=="text"&&o.indent>3)return;if(o.kind!=="text")break;i={...o,lazy:!0}}r.push(i),s=i.kind==="blank"}
return r.includes(Gy)?void 0:Kc(r,this.#t,this.#n+1)}},Gy={kind:"doubtful",text:"",start:0,indent:0,lazy:!1},jy=({text:t,start:e})=>/^>(?: *\t|[^ ])/.test(t)?Gy:Hi(t.slice(2),e+2);var PT=/`+|\*+|_+|!?\[|\]\(|\\[^]?|<|&#?\w{1,32};/g,FT=/!?\[((?:!\[[^[\]`\\<]*\]\([^\0- <>()[\]`\\]*\)|[^[\]`\\<]|\\[^]|`[^`]+`(?!`)){0,1000})\]\(([^\0- <>()\\\x7f]*)\)/y,jT=/<(?:\/[a-z][a-z\d-]*|[a-z][a-z\d-]*(?: [a-z][\w-]*(?:="[^"<\n]*")?){0,20} ?\/?|!--[^-<>\n][^<>\n]*--)>/iy,
GT=/<(https?:[^\0- <>\x7f]*)>/y,BT=/<(?:[a-z/!?]|[^\s<>@]*@)/iy,WT=/\\([!-/:-@[-`{-~])/g,HT=32,Xc=t=>Hy(t,0,t.source.length);function Hy(t,e,n){let{source:r,start:s}=t,o=[],i=[];for(let a=e;a<n;){let l=Vs(
PT,r,a);if(!l||l.index>=n)break;let{0:c,index:u}=l,f;switch(a=u+c.length,c.charAt(0)){case"*":case"_":{let{opens:d,closes:p}=VT(r,u,a),m=p?i.findLastIndex(({run:y})=>y[0]===c[0]):-1,[h]=m===-1?[]:i.splice(
m);if(!h){if(d&&i.push({run:c,at:u,nodes:o.length})>HT)return;continue}if(h.run!==c||c.length>2)return;let w=By(t,o.splice(h.nodes),h.at+c.length,u);f={type:c.length===2?"strong":"emphasis",start:s+h.
at,end:s+a,children:w};break}case"`":f=UT(t,u,c);break;case"!":case"[":{let d=Vs(FT,r,u);if(!d)continue;f=zT(t,d);break}case"<":if(!Vs(BT,r,u))continue;f=qT(t,u);break;case"\\":if(!/\s/.test(c))continue}
if(!f)return;o.push(f),a=f.end-s}return By(t,o,e,n)}function Vs(t,e,n){return t.lastIndex=n,t.exec(e)}function By({source:t,start:e},n,r,s){let o=[],i=r;for(let a=0;a<=n.length;a++){let l=n[a],c=l?l.start-
e:s;if(c>i){let u=Ui(t.slice(i,c)),f=u.includes("\\")?u.replace(WT,"$1"):u;o.push({type:"text",start:e+i,end:e+c,value:f})}if(!l)break;o.push(l),i=l.end-e}return o}function UT({source:t,start:e,inTable:n},r,s){
let o=t.indexOf("`",r+s.length);for(;o!==-1;){let a=o+1;for(;t[a]==="`";)a++;if(a-o===s.length)break;o=t.indexOf("`",a)}if(o===-1)return;let i=t.slice(r+s.length,o);return i.includes(`
`)?i=qi(i):i[0]===" "&&i.endsWith(" ")&&/[^ ]/.test(i)&&(i=i.slice(1,-1)),n&&(i=zi(i)),{type:"code",start:e+r,end:e+o+s.length,value:i}}function qT({source:t,start:e},n){let r=e+n,s=Vs(jT,t,n)?.[0];if(s!==
void 0)return{type:"html",start:r,end:r+s.length,value:s};let o=Vs(GT,t,n)?.[1];if(o===void 0)return;let i=r+o.length+2;return{type:"link",start:r,end:i,url:o,children:[{type:"text",start:r+1,end:i-1,
value:o}]}}function zT(t,{0:e,1:n="",2:r="",index:s}){let o=e[0]==="!",i=s+(o?2:1),a=/&#?\w+;/.test(r)?void 0:Hy(t,i,i+n.length);if(!a)return;let l=t.start+s,c=l+e.length;return o?n.includes(`
`)?void 0:{type:"image",start:l,end:c,url:r,alt:Dr(a)}:{type:"link",start:l,end:c,url:r,children:a}}function VT(t,e,n){let r=Wy(t[e-1]),s=Wy(t[n]),o=s==="word"||s==="punctuation"&&r!=="word",i=r==="wo\
rd"||r==="punctuation"&&s!=="word";return t[e]==="*"?{opens:o,closes:i}:{opens:o&&(r!=="word"||!i),closes:i&&(s!=="word"||!o)}}function Wy(t){return t===void 0||/\s/.test(t)?"space":(t<"\x80"?/[!-/:-@[-`{-~]/:
/[\p{P}\p{S}]/u).test(t)?"punctuation":"word"}function Uy(t,e){let n=t[e];if(!n)return e;let r=n.kind==="doubtful"&&n.text[0]==="<",s=n.kind==="item"&&n.indent===0?Us.exec(n.text)?.[0].length:void 0,o=n,i=!1,a=e+1;for(let l=t[a];l;l=t[++a]){if(l.
kind==="blank"){i=!0;continue}if(l.indent===0&&(i||!r)&&(KT(l)||l.kind==="item"&&s!==void 0||i&&(o.indent<4||l.kind==="text"||l.kind==="rule")))break;s!==void 0&&l.indent<s&&(s=void 0),o=l,i=!1}return a}
var KT=t=>t.kind==="item"?qs(t):t.kind==="heading"||t.kind==="fence"||t.kind==="html";function qy(t,e){return new Jc(t,e).read()}var Jc=class{#e;#t;#n;#r=[];#s=[];#o=[];#i=[];constructor(e,n){this.#e=e,this.#t=Ry(e,n,Ly),this.#n=new Ki(e.length)}read(){for(let s=0;s<this.#t.length;)s=this.#t[s]?.
kind==="blank"?s+1:this.#a(s);let e=this.#t.at(-1),n=e?this.#e.slice(Pe(e)).trimStart():"";n!==""&&this.#i.push({start:this.#e.length-n.length,end:this.#e.length});let r=Ey(this.#r.flat());for(let s of this.#s)
this.#u(s,r(s.source));for(let s of this.#o)this.#l(s,r(s.source));return{blocks:this.#r.flat(),unparsed:XT(this.#e,this.#i)}}#a(e){let n=Xi(this.#t,e);if(n)return this.#r.push([n.block]),n.next;let r=Uy(
this.#t,e),s=this.#t.slice(e,r);for(;s.at(-1)?.kind==="blank";)s.pop();let[o,i]=[s[0],s.at(-1)];if(!o||!i)return r;let a={start:this.#e.lastIndexOf(`
`,o.start)+1,end:Pe(i)},l=a.end-a.start>My?void 0:this.#c(s,a);if(!l)return this.#i.push(a),r;this.#r.push(l);let c=l.at(-1),f=c?.type==="html"||c?.type==="code"&&c.fence==="unclosed"?s.findIndex(d=>Pe(
d)>c.start):0;return f<=0?r:(l.pop(),e+f)}#c(e,{start:n,end:r}){let s=this.#s.length,o=Kc(e,this.#s);if(o&&this.#n.keeps(o))return o;this.#s.length=s;let i=this.#e.slice(n,r),a=!o&&this.#n.admits(i)?Hc(
i,n):void 0;if(!(!a||!this.#n.keeps(a)))return this.#o.push({blocks:a,source:i,start:n}),a}#u(e,n){let r=n===""?Xc(e):void 0;!r&&this.#n.admits(n+e.source)?r=Iy(e,n):n!==""&&(r=Xc(e)),r&&this.#n.keeps(
r)?e.owner.children=r:this.#i.push({start:e.start,end:e.start+e.source.length})}#l({blocks:e,source:n,start:r},s){if(s===""||e.every(i=>i.type==="definition"))return;let o=this.#n.admits(s+n)?Hc(n,r,s):
void 0;for(let[i,a]of e.entries())e[i]=o?.[i]??a}};function XT(t,e){let n=[];for(let r of e.sort((s,o)=>s.start-o.start)){let s=n.at(-1);s&&/^[\s\d.)|>#*+-]*$/.test(t.slice(s.end,r.start))?s.end=r.end:
n.push(r)}return n}function zy(t){let e=t.replace(/[\u00a0\u3000\r]/g," ").replaceAll("\0","\uFFFD"),{blocks:n,unparsed:r}=qy(e,ve(t));return{...vy(e,n),unparsed:r}}var Xy=Q(Rl(),1),Gn=Q(Ky(),1);var JT=4e6,YT=3;function Jy(t,e,n){let r=Math.floor(qt(e,l=>l.length)/JT),s=new Int32Array(new SharedArrayBuffer(4)),o=r>0?Math.min(r,YT,(0,Xy.availableParallelism)()-1):0,i=Array.from({length:o},()=>t?
ZT(t,e,s):[]).flat();for(let l=Atomics.add(s,0,1);l<e.length;l=Atomics.add(s,0,1))n(l);let a=[];for(let{worker:l,port:c}of i){for(let u=(0,Gn.receiveMessageOnPort)(c);u;u=(0,Gn.receiveMessageOnPort)(c))
a.push(u.message);c.close(),l.terminate()}return a}function ZT(t,e,n){try{let{port1:r,port2:s}=new Gn.MessageChannel,o={texts:e,taken:n,port:s},i=new Gn.Worker(t,{workerData:o,transferList:[s],execArgv:[]});
return i.on("error",()=>{}).unref(),[{worker:i,port:r}]}catch{return[]}}var Ji=class{#e;#t=new WeakMap;#n=new Map;#r=new Map;#s;#o=new Map;constructor(e,n){this.#e=e,this.#s=n}prepare(e,n){let s=[...new Map(e.flatMap(l=>l.partial?[]:[[this.#i(l),l]]))].flatMap(([l,c])=>this.#n.
has(l)||this.#e?.has(l)?[]:[c]),o=l=>{let c=s[l];if(c)for(let u of gy)this.analyse(c,u);n?.(l+1,s.length)},i=s.map(({text:l})=>l),a=s.map(l=>this.#i(l));for(let{index:l,document:c,analyses:u}of Jy(this.#s,
i,o)){this.#o.set(`${a[l]}`,c);for(let[f,d]of u)this.#o.set(`${a[l]} ${f}`,d)}}of(e){let n=this.#i(e);return T(this.#n,n,()=>e.partial?dr():this.#a(n,()=>zy(e.text)))}analyse(e,n){let r=this.#i(e),s=T(
this.#r,n,()=>new Map),o=()=>n.run(this.of(e),e.partial?"":e.text);return T(s,r,()=>this.#a(`${r} ${n.name}`,o))}#i(e){return T(this.#t,e,()=>e.partial?"partial":un(e.text))}#a(e,n){let r=this.#o.get(
e);this.#o.delete(e);let s=r===void 0?n:()=>JSON.parse(r);return this.#e?this.#e.get(e,s):s()}};var Yi,QT={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Zy(t){return!t&&!Yi?QT:{lang:t?.lang??Yi?.lang,message:t?.message,abortEarly:t?.abortEarly??Yi?.abortEarly,abortPipeEarly:t?.abortPipeEarly??Yi?.abortPipeEarly}}var e$;function t$(t){return e$?.get(t)}var n$;function r$(t){return n$?.get(t)}var s$;function o$(t,e){return s$?.get(t)?.get(e)}function Zi(t){let e=typeof t;return e==="string"?`"${t}"`:e==="number"||e==="bigint"||e==="boolean"?`${t}`:e==="object"||e==="function"?(t&&Object.getPrototypeOf(t)?.constructor?.name)??"null":e}function Ze(t,e,n,r,s){
let o=s&&"input"in s?s.input:n.value,i=s?.expected??t.expects??null,a=s?.received??Zi(o),l={kind:t.kind,type:t.type,input:o,expected:i,received:a,message:`Invalid ${e}: ${i?`Expected ${i} but r`:"R"}e\
ceived ${a}`,requirement:t.requirement,path:s?.path,issues:s?.issues,lang:r.lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},c=t.kind==="schema",u=s?.message??t.message??o$(t.reference,l.
lang)??(c?r$(l.lang):null)??r.message??t$(l.lang);u!==void 0&&(l.message=typeof u=="function"?u(l):u),c&&(n.typed=!1),n.issues?n.issues.push(l):n.issues=[l]}function Qy(t,e){let n=[...new Set(t)];return n.length>1?`(${n.join(` ${e} `)})`:n[0]??"never"}function Ft(t){return t["~standard"]={version:1,vendor:"valibot",validate:e=>t["~run"]({value:e},Zy())},t}var S9=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifi\
er}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}\
])\\p{Emoji_Presentation}))*)+$","u");function Ks(t){return{kind:"metadata",type:"description",reference:Ks,description:t}}function Yc(t){return{kind:"validation",type:"integer",reference:Yc,async:!1,expects:null,requirement:Number.isInteger,message:t,"~run"(e,n){return e.typed&&!this.requirement(e.value)&&Ze(this,"intege\
r",e,n),e}}}function Zc(t,e){return{kind:"validation",type:"min_length",reference:Zc,async:!1,expects:`>=${t}`,requirement:t,message:e,"~run"(n,r){return n.typed&&n.value.length<this.requirement&&Ze(this,"length",
n,r,{received:`${n.value.length}`}),n}}}function Qc(t,e){return{kind:"validation",type:"min_value",reference:Qc,async:!1,expects:`>=${t instanceof Date?t.toJSON():Zi(t)}`,requirement:t,message:e,"~run"(n,r){return n.typed&&!(n.value>=this.requirement)&&
Ze(this,"value",n,r,{received:n.value instanceof Date?n.value.toJSON():Zi(n.value)}),n}}}function eu(t){return{kind:"validation",type:"non_empty",reference:eu,async:!1,expects:"!0",message:t,"~run"(e,n){return e.typed&&e.value.length===0&&Ze(this,"length",e,n,{received:"0"}),e}}}function i$(t,e,n){return typeof t.fallback=="function"?t.fallback(e,n):t.fallback}function tu(t,e,n){return typeof t.default=="function"?t.default(e,n):t.default}function Xs(t,e){return Ft({kind:"schema",type:"array",reference:Xs,expects:"Array",async:!1,item:t,message:e,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=!0,n.value=[];for(let o=0;o<s.length;o++){
let i=s[o],a=this.item["~run"]({value:i},r);if(a.issues){let l={type:"array",origin:"value",input:s,key:o,value:i};for(let c of a.issues)c.path?c.path.unshift(l):c.path=[l],n.issues?.push(c);if(n.issues||
(n.issues=a.issues),r.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(a.value)}}else Ze(this,"type",n,r);return n}})}function nu(t){return Ft({kind:"schema",type:"boolean",reference:nu,expects:"boolean",async:!1,message:t,"~run"(e,n){return typeof e.value=="boolean"?e.typed=!0:Ze(this,"type",e,n),e}})}function ru(t,e){return Ft({kind:"schema",type:"nullish",reference:ru,expects:`(${t.expects} | null | undefined)`,async:!1,wrapped:t,default:e,"~run"(n,r){return(n.value===null||n.value===void 0)&&(this.
default!==void 0&&(n.value=tu(this,n,r)),n.value===null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function su(t){return Ft({kind:"schema",type:"number",reference:su,expects:"number",async:!1,message:t,"~run"(e,n){return typeof e.value=="number"&&!isNaN(e.value)?e.typed=!0:Ze(this,"type",e,n),e}})}function Qi(t,e){return Ft({kind:"schema",type:"optional",reference:Qi,expects:`(${t.expects} | undefined)`,async:!1,wrapped:t,default:e,"~run"(n,r){return n.value===void 0&&(this.default!==void 0&&(n.
value=tu(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function ea(t,e){return Ft({kind:"schema",type:"picklist",reference:ea,expects:Qy(t.map(Zi),"|"),async:!1,options:t,message:e,"~run"(n,r){return this.options.includes(n.value)?n.typed=!0:Ze(this,"type",
n,r),n}})}function Js(t,e){return Ft({kind:"schema",type:"strict_object",reference:Js,expects:"Object",async:!1,entries:t,message:e,"~run"(n,r){let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let o in this.
entries){let i=this.entries[o],a=o in s;if(a||(i.type==="exact_optional"||i.type==="optional"||i.type==="nullish")&&i.default!==void 0){let l=a?s[o]:tu(i),c=i["~run"]({value:l},r);if(c.issues){let u={
type:"object",origin:"value",input:s,key:o,value:l};for(let f of c.issues)f.path?f.path.unshift(u):f.path=[u],n.issues?.push(f);if(n.issues||(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||
(n.typed=!1),n.value[o]=c.value}else if(i.fallback!==void 0)n.value[o]=i$(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(Ze(this,"key",n,r,{input:void 0,expected:`"${o}\
"`,path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]}),r.abortEarly))break}if(!n.issues||!r.abortEarly){for(let o in s)if(!Object.prototype.hasOwnProperty.call(this.entries,o)){Ze(this,"key",
n,r,{input:o,expected:"never",path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]});break}}}else Ze(this,"type",n,r);return n}})}function ta(t){return Ft({kind:"schema",type:"string",reference:ta,expects:"string",async:!1,message:t,"~run"(e,n){return typeof e.value=="string"?e.typed=!0:Ze(this,"type",e,n),e}})}function Yy(t){let e;if(t)for(let n of t)if(e)for(let r of n.issues)e.push(r);else e=n.issues;return e}function ou(t,e){return Ft({kind:"schema",type:"union",reference:ou,expects:Qy(t.map(n=>n.expects),
"|"),async:!1,options:t,message:e,"~run"(n,r){let s,o,i;for(let a of this.options){let l=a["~run"]({value:n.value},r);if(l.typed)if(l.issues)o?o.push(l):o=[l];else{s=l;break}else i?i.push(l):i=[l]}if(s)
return s;if(o){if(o.length===1)return o[0];Ze(this,"type",n,r,{issues:Yy(o)}),n.typed=!0}else{if(i?.length===1)return i[0];Ze(this,"type",n,r,{issues:Yy(i)})}return n}})}function Bn(...t){return Ft({...t[0],pipe:t,"~run"(e,n){for(let r of t)if(r.kind!=="metadata"){if(e.issues&&(r.kind==="schema"||r.kind==="transformation")){e.typed=!1;break}(!e.issues||!n.abortEarly&&
!n.abortPipeEarly)&&(e=r["~run"](e,n))}return e}})}function eb(t,e,n){let r=t["~run"]({value:e},Zy(n));return{typed:r.typed,success:!r.issues,output:r.value,issues:r.issues}}var iu=[...ze,"off"];function nb(t){let e=ea(iu),n=Xs(Bn(ta(),eu())),r=i=>Js(Object.fromEntries(i.map(([a,l])=>[a,Qi(l)]))),s=i=>{let a=Object.entries(i.options??{}).map(([l,c])=>[l,Bn(nu(),Ks(c))]);return Bn(
ou([e,r([["severity",e],...a])]),Ks(i.summary))},o=(i,a)=>ru(Bn(a,Ks(i)));return Js({$schema:Qi(ta()),tools:o("The tools to model, in place of those that the files suggest.",Bn(Xs(ea(Lt)),Zc(1))),budgets:o(
"The most bytes that a tool may load at the start.",r(Lt.map(i=>[i,Bn(su(),Yc(),Qc(1))]))),ignore:o("Paths not to lint. A leading ! brings a path back.",n),rules:o("A level or options for each rule.",
r(t.map(i=>[i.id,s(i)]))),overrides:o("Levels for the findings in some files. Later entries win.",Xs(Js({files:n,rules:r(t.map(i=>[i.id,e]))})))})}function rb(t,e){let n=(a,l)=>{throw new B(`${t.path}:${Math.min(t.lineOf(a),t.lineCount)}: ${l}`)},r=an(t.text,!0);if(r.error!==void 0)return n(r.offset,`not valid YAML: ${r.error}`);if(!we(r.value??
{}))return n(0,'the config must be a mapping of keys, such as "rules:"');let s=eb(nb(e),r.value??{},{abortEarly:!0});if(!s.success){let[a,l]=sb(s.issues[0],[]);return n(r.offsetOf(l),l$(a,l,e))}let o=s.
output,i=[...(o.ignore??[]).map((a,l)=>[a,["ignore",l]]),...(o.overrides??[]).flatMap(({files:a},l)=>a.map(c=>[c,["overrides",l,"files"]]))];for(let[a,l]of i)$t(a)||n(r.offsetOf(l),`"${a}" has more wi\
ldcards or alternatives than we match`);return o}function sb(t,e){let n=[...e,...(t.path??[]).map(({key:s})=>s)],r=t.issues?.[we(t.input)?1:0];return r?sb(r,n):[t,n]}var a$={array:"a list",strict_object:"\
a mapping",string:"text",non_empty:"a pattern",min_length:"a list of at least one tool",boolean:"true or false"};function l$(t,e,n){let r=e.filter(l=>typeof l=="string"),[s="",o]=r.toReversed(),i=(l,c,u)=>`\
unknown ${l} "${c}"; did you mean "${En(c,u)}"?`;if(t.expected==="never")return o==="rules"?i("rule",s,n.map(({id:l})=>l)):o==="budgets"?i("tool",s,Lt):o==="overrides"?i("key",s,["files","rules"]):o===
void 0?i("key",s,["tools","budgets","ignore","rules","overrides"]):i("option",s,["severity",...Object.keys(n.find(({id:l})=>l===o)?.options??{})]);if(t.input===void 0)return`"${s}" is missing`;if(t.type===
"picklist"&&s==="tools")return i("tool",t.received.replaceAll('"',""),Lt);let a=t.type==="picklist"?`one of ${iu.join(", ")}`:a$[t.type]??"a whole number of bytes above 0";return`${r.join(".")} must b\
e ${a}, not ${t.received}`}var lb=Q(na(),1),ib=/[的一是不了在有和用要中文件使必须須规規则則代码碼测測试試提交请請项項目前后後时時行运運]/g;function Fr(t){let e=c$(t);if(e)return{text:new TextDecoder(
e).decode(t),encoding:e,bom:(t[0]??0)>=254};let n=t[0]===239&&t[1]===187&&t[2]===191,r=Buffer.from(t.buffer,t.byteOffset,t.length).toString("utf8",n?3:0);if((0,lb.isUtf8)(t))return{text:r,encoding:"UT\
F-8",bom:n};let s=ra(r,/\ufffd/g);return n||ra(r,/[^\0-\x7f\ufffd]/g)>s*4?{text:r,encoding:"UTF-8",bom:n}:u$(t)??{text:r,encoding:"unknown",bom:n}}function c$(t){if(t[0]===255&&t[1]===254)return"UTF-1\
6LE";if(t[0]===254&&t[1]===255)return"UTF-16BE";let e=t.subarray(0,4096);if(!e.includes(0))return;let[n,r]=[0,0];if(e.forEach((s,o)=>{s===0&&o%2?r++:s===0&&n++}),!(t.length%2||Math.max(n,r)<Math.max(2,
e.length/32)))return r>n*4?"UTF-16LE":n>r*4?"UTF-16BE":void 0}function u$(t){if(t.includes(0))return;let e=t.filter(o=>o>127).length,n=t.filter((o,i)=>o>127&&(t[i+1]??0)>127).length,r;for(let o of n*4>=
e?["GBK","Big5"]:[]){let i=ab(t,o);i===void 0||!/(?<![a-z])[^\0-\x7f]|[^\0-\x7f](?![a-z])/i.test(i)||(!r||ra(i,ib)>ra(r.text,ib))&&(r={text:i,encoding:o,bom:!1})}if(r||n*2>e)return r;let s=ab(t,"Windo\
ws-1252");return s===void 0?void 0:{text:s,encoding:"Windows-1252",bom:!1}}function ab(t,e){try{let n=new TextDecoder(e,{fatal:!0});return n.decode(t,{stream:!0})+n.decode()}catch{return}}var ra=(t,e)=>t.
match(e)?.length??0;var nn=class{path;bytes;encoding;bom;text;secrets;partial;#e;#t;#n;constructor(e,n,r=n.length){let{text:s,encoding:o,bom:i}=Fr(n),a=s.includes("\r")?s.replace(/\r\n?/g,`
`):s;this.path=e,this.bytes=r,this.encoding=o,this.bom=i,this.secrets=Tl(a),this.text=ge(a,this.secrets),this.partial=r>n.length,this.#e=n}get#r(){return this.#t??=Rd(this.text)}get garbled(){return this.
encoding!=="UTF-8"}get blank(){return!/\S/.test(this.text)}get lineCount(){return Math.max(1,this.#r.length-(this.text.endsWith(`
`)?1:0))}get top(){return this.place(this.lineRange(1))}isOf(e){return Buffer.compare(this.#e,e)===0}lineOf(e){return gs(this.#r,e)+1}lineRange(e){return{start:this.#r[e-1]??this.text.length,end:(this.#r[e]??
this.text.length+1)-1}}line(e){let{start:n,end:r}=this.lineRange(e);return this.text.slice(n,r)}place({start:e,end:n}){let[r,s]=[this.lineOf(e),this.lineOf(n)],o=e-this.lineRange(r).start+1;return{path:this.
path,line:r,column:o,endLine:s,endColumn:n-this.lineRange(s).start+1}}textAt(e){let n=this.lineRange(e.line).start+e.column-1;return this.text.slice(n,this.lineRange(e.endLine).start+e.endColumn-1)}byteOfLineAt(e){
return e>=this.text.length?this.bytes:this.#s[this.lineOf(e)-1]??this.bytes}offsetAtByte(e){let n=gs(this.#s,e),{start:r,end:s}=this.lineRange(n+1),o=this.#e.subarray(this.#s[n],e),i=this.encoding==="\
unknown"?"UTF-8":this.encoding;return Math.min(s,r+new TextDecoder(i).decode(o,{stream:!0}).length)}get#s(){return this.#n??=f$(this.#e,this.encoding)}};function f$(t,e){let n=e.startsWith("UTF-16")?2:
1,r=e==="UTF-16BE"?1:0,s=i=>n===2&&t[i+1-r]!==0?-1:t[i+r],o=[0];for(let i=0;i<t.length;i+=n)(s(i)===10||s(i)===13&&s(i+n)!==10)&&o.push(i+n);return o}var ca=Q(Yt(),1),jt=Q(pn(),1);var Fe=Q(Yt(),1),au=Q(pn(),1),jr=t=>au.sep==="/"?t:t.replaceAll(au.sep,"/");function Ae(t){try{let e=(0,Fe.lstatSync)(t,{throwIfNoEntry:!1});return e?.isFile()?{kind:"file",size:e.size}:e?.isDirectory()?
{kind:"directory",size:0}:e?.isSymbolicLink()?{kind:"symlink",size:0}:void 0}catch{return}}function cb(t){try{return(0,Fe.readdirSync)(t).sort()}catch{return[]}}function xn(t,e){let n=(0,Fe.openSync)(
t,Fe.constants.O_RDONLY|Fe.constants.O_NOFOLLOW|Fe.constants.O_NONBLOCK);try{let r=Buffer.allocUnsafe(e),s=0;for(let o=1;o>0&&s<e;s+=o)o=(0,Fe.readSync)(n,r,s,e-s,null);return r.subarray(0,s)}finally{
(0,Fe.closeSync)(n)}}var ub=t=>jr((0,Fe.readlinkSync)(t));var oa=Q(db(),1),pb=Q(Yt(),1),lu=Q(pn(),1);var d$=["-c","core.fsmonitor=false"],ia="120000",Ys="160000",sa=class{#e;constructor(e){this.#e=e}ask(...e){let{status:n,stdout:r}=this.#r(e);return n===0?r.toString():void 0}askLater(...e){let[n,r]=this.#s(
e);return new Promise(s=>{(0,oa.execFile)("git",n,{...r,maxBuffer:1/0},(o,i)=>s(o?void 0:i))})}demand(e,n){let{status:r,stdout:s,stderr:o,error:i}=this.#r(e,n);if(r===0)return s;throw i?new B(`git cou\
ld not be started (${i.message}); is it installed?`):new B(`git ${e[0]} failed: ${o.toString().trim().split(`
`)[0]}`)}headOfBlob(e,n){return this.#r(["cat-file","blob",e],"",n).stdout.subarray(0,n)}commitOf(e){if(e.startsWith("-")||e.includes("\0"))return;let n=this.ask("rev-parse","--verify","--quiet",`${e}\
^{commit}`)?.trim();return n!==void 0&&/^[0-9a-f]+$/.test(n)?n:void 0}isShallow(){return this.ask("rev-parse","--is-shallow-repository")?.trim()==="true"}mergeBase(e){let n=o=>{throw new B(`${o}${this.
isShallow()?"; the clone is shallow, so fetch more history":""}`)},r=this.#t();if(r.length===0)return n(`the branch has no commit yet, so it cannot be compared with "${e}"`);let s=this.commitOf(e)??n(
`"${e}" is not a commit in this repository`);return this.ask("merge-base",s,...r)?.trim()||n(`"${e}" and HEAD have no commit in common`)}parentsOfStaged(){let e=this.#t();return e.length!==1||this.#n()!==
void 0?e:this.ask("diff-index","--cached","--quiet","--ita-invisible-in-index","HEAD","--")!==void 0?[]:e}#t(){return["HEAD","MERGE_HEAD"].flatMap(e=>this.commitOf(e)??[])}#n(){let e=process.env.GIT_INDEX_FILE;
return e&&K(this.#e,jr(pb.realpathSync.native(".")))?e:void 0}#r(e,n,r=1/0){let[s,o]=this.#s(e);return(0,oa.spawnSync)("git",s,{...o,input:n,maxBuffer:r})}#s(e){let n={...process.env,GIT_DIR:void 0,GIT_WORK_TREE:void 0,
GIT_INDEX_FILE:this.#n(),GIT_CEILING_DIRECTORIES:(0,lu.dirname)(this.#e),GIT_OPTIONAL_LOCKS:"0",GIT_TERMINAL_PROMPT:"0"},r=(0,lu.dirname)(process.execPath);return[["-C",this.#e,...d$,...e],{cwd:r,env:n,
windowsHide:!0}]}},Wn=t=>t===""?[]:t.slice(0,-1).split("\0");var p$=256*1024,Hn=class t{#e;#t;#n=[];#r;#s=new Map;#o=new Map;#i;constructor(e,n){let r=[];for(let[s,{mode:o}]of n)(o===Ys?this.#n:r).push(s);this.#e=e,this.#t=n,this.#r=new It(r,this.#n)}static ofCommit(e,n){
return new t(e,mb(e.demand(["ls-tree","-r","-z","--full-tree",n]),2))}static ofIndex(e){let n=mb(e.demand(["ls-files","--stage","-z"]),1),r=e.ask("diff-files","--name-only","--diff-filter=A","--ignore\
-submodules","-z")??"";for(let s of Wn(r))n.delete(s);return new t(e,n)}files(){return this.#r.files}nestedRepositories(){return this.#n}kind(e){let n=this.#t.get(e)?.mode;return n===void 0||n===Ys?this.#r.
hasFolder(e)?"directory":void 0:n===ia?"symlink":"file"}list(e){return this.#r.list(e)}size(e){let n=this.#a(e);this.#s.has(n)||this.#c(e);let r=this.#s.get(n);if(r===void 0)throw new Error("git does \
not have its content");return r}read(e,n){let r=this.#a(e);return this.size(e)===0?new Uint8Array:this.#o.get(r)?.subarray(0,n)??this.#e.headOfBlob(r,n)}readLink(e){return Buffer.from(this.read(e,4096)).
toString()}isLinkSavedAsText(){return!1}#a(e){return this.#t.get(e)?.id??""}#c(e){this.#i??=j(this.files(),M);let n=_(e),r=this.list(n).flatMap(o=>xe(o)===xe(e)&&this.#r.hasFile(x(n,o))?[x(n,o)]:[]),s=new Set(
[...this.#i.get(M(e))??[],...r].map(o=>this.#a(o)));try{this.#u([...s].filter(o=>!this.#s.has(o)))}catch{this.#u([this.#a(e)])}}#u(e){let n=[];for(let o of this.#l("--batch-check",e).toString().split(
`
`)){let[i="",a,l]=o.split(" ");a==="blob"&&(this.#s.set(i,Number(l)),Number(l)<=p$&&n.push(i))}let r=this.#l("--batch",n),s=0;for(let o of n){let i=r.indexOf(`
`,s)+1;s=i+(this.#s.get(o)??0)+1,this.#o.set(o,r.subarray(i,s-1))}}#l(e,n){return Buffer.from(n.length===0?[]:this.#e.demand(["cat-file",e],`${n.join(`
`)}
`))}};function mb(t,e){let n=new Map;for(let r of Wn(Buffer.from(t).toString())){let s=r.indexOf("	"),o=r.slice(0,s).split(" "),i=r.slice(s+1);if(n.has(i))throw new B(`${i} has a merge conflict; resol\
ve it and stage the result`);n.set(i,{mode:o[0]??"",id:o[e]??""})}return n}var gb=Q(Yt(),1);var yb=()=>({files:[],nestedRepositories:[],links:new Map,sparse:new Map});async function bb(t,e){let n=["ls-files","-z","--others","--exclude-standard"],[r,s,o]=await Promise.all([t.askLater("ls-file\
s","-z","-t","--stage","--cached","--deleted"),t.askLater(...n),e?t.askLater(...n,"--ignored","--directory"):""]);if(r===void 0||s===void 0)return;let i=yb(),{files:a,nestedRepositories:l}=i;for(let c of Wn(
r)){let u=c[0],f=c.slice(c.indexOf("	")+1);if(c.startsWith(Ys,2))l.at(-1)!==f&&l.push(f);else if(u==="R")a.length-=+(a.at(-1)===f);else if(a.at(-1)!==f){a.push(f);let d=c.startsWith(ia,2);if(!d&&u!=="\
S")continue;let[,p="",m=""]=c.split(" ",3);d&&i.links.set(f,m),u==="S"&&i.sparse.set(f,{mode:p,id:m})}}for(let c of Wn(s))c.endsWith("/")?l.push(c.slice(0,-1)):a.push(c);for(let c of Wn(o??""))c.endsWith(
"/")||a.push(c);return i}function wb(t,e){let n=yb(),r=new rr(o=>{let i=Ae(x(t,o));return i?.kind==="file"?hb(()=>Fr(xn(x(t,o),i.size)).text):void 0}),s=[""];for(let o=s.pop();o!==void 0;o=s.pop()){let i=x(
t,o),a=hb(()=>(0,gb.readdirSync)(i,{withFileTypes:!0}))??[];if(o!==""&&a.some(({name:l})=>l===".git")){n.nestedRepositories.push(o);continue}for(let l of a){let c=x(o,l.name);l.name===".git"||l.name===
"node_modules"||(l.isDirectory()?r.ignores(c,!0)||s.push(c):(l.isFile()||l.isSymbolicLink())&&(e||!r.ignores(c))&&n.files.push(c))}}return n.nestedRepositories.sort(),n}function hb(t){try{return t()}catch{
return}}var xb=Q(pn(),1);var Zs=class{#e;#t;#n;#r;constructor(e,n){this.#e=new Map(e),this.#t=n,this.#n=new It([...this.#e].flatMap(([r,s])=>s===null?[]:[r]))}files(){let e=()=>this.#t?.files().filter(n=>!this.#e.has(n))??[];
return this.#r??=[...e(),...this.#n.files.filter(n=>!D(n))].sort()}nestedRepositories(){return this.#t?.nestedRepositories()??[]}kind(e){if(this.#n.hasFolder(e))return"directory";let n=this.#e.get(e);
if(n===void 0)return this.#t?.kind(e);if(n!==null)return cu(n)?"symlink":"file"}list(e){let r=(this.#t?.list(e)??[]).filter(s=>this.#e.get(x(e,s))!==null);return this.#n.hasFolder(e)?[...new Set([...r,
...this.#n.list(e)])].sort():r}size(e){return this.#e.has(e)?this.read(e,1/0).length:this.#t?.size(e)??0}read(e,n){let r=this.#e.get(e);if(r===void 0&&this.#t)return this.#t.read(e,n);if(r==null||cu(r))
throw new Error(`${e} is not a file`);return(typeof r=="string"?Buffer.from(r):r).subarray(0,n)}readLink(e){let n=this.#e.get(e);return n&&cu(n)?n.symlink:this.#t?.readLink(e)??""}isLinkSavedAsText(e){
return!this.#e.has(e)&&(this.#t?.isLinkSavedAsText(e)??!1)}},cu=t=>typeof t=="object"&&"symlink"in t;var Qs=4*1024*1024,m$=256*1024,uu=40,fu=1024,rn=class t{root;store;failures=new Map;#e=new Map;#t=new Map;#n=new rr(e=>this.source(e)?.text);constructor(e,n){this.root=e,this.store=n}static inMemory(e,n="\
/repository"){return new t(n,new Zs(Object.entries(e)))}with(e){return new t(this.root,new Zs(e,this.store))}get files(){return this.store.files()}absolute(e){return D(e)?e:e===""?this.root:x(this.root,
e)}resolve(e,n){let r=D(n)?n:x(this.absolute(e),n),s=xb.posix.normalize(r).replace(/(?<=[^:/])\/$/,"");return K(this.root,s)?s.slice(x(this.root,"").length):s}upFrom(e){let n=[e];for(let r=e;;){let s=_(
r===""?this.root:r);if(s===r)return n;n.push(r=s)}}contains(e,n){return D(e)?K(e,this.absolute(n)):K(e,n)}realPath(e){if(!(e.length>fu))return T(this.#e,e,()=>this.#i(e,{left:uu}))}isFile(e){let n=this.
realPath(e);return n!==void 0&&this.store.kind(n)==="file"}isFolder(e){let n=this.realPath(e);return n!==void 0&&this.store.kind(n)==="directory"}has(e){let n=this.#s(e);return n!==void 0&&this.store.
kind(n)!==void 0}linkTarget(e){let n=this.#s(e);return n!==void 0&&this.store.kind(n)==="symlink"?this.store.readLink(n):void 0}endOfLinks(e){let n=e;for(let r=0,s=this.linkTarget(n);s!==void 0&&r<uu;r++)
n=this.resolve(this.realPath(_(n))??_(n),s),s=this.linkTarget(n);return n}isLoop(e){return this.realPath(e)===void 0&&this.linkTarget(this.endOfLinks(e))!==void 0}list(e){let n=this.realPath(e);return n!==
void 0&&this.store.kind(n)==="directory"?this.store.list(n):[]}source(e){let n=this.realPath(e);if(!(n===void 0||this.store.kind(n)!=="file"))return T(this.#t,n,()=>this.#r(n))}topOf(e){let n=this.source(
e);return n?.path===e?n.top:{path:e,line:1,column:1,endLine:1,endColumn:1}}isIgnored(e,n=!1){return!D(e)&&e.length<=fu&&this.#n.ignores(e,n)}isBeyondSight(e){return D(e)||/(?:^|\/)(?:node_modules|\.git)\//.
test(e)||this.isIgnored(e)?!0:this.store.nestedRepositories().some(n=>K(n,e)&&this.list(n).length===0)}#r(e){try{let n=this.store.size(e);return new nn(e,this.store.read(e,n>Qs?m$:n),n)}catch(n){return this.
failures.set(e,n.code??lt(n)),new nn(e,new Uint8Array)}}#s(e){if(e==="")return e;let n=this.realPath(_(e));return n===void 0?void 0:this.#o(n,M(e))}#o(e,n){return D(e)?this.resolve(e,n):x(e,n)}#i(e,n){
if(e.length>fu)return;if(e===""||_(e)===e)return e;let r=_(e),s=n.left===uu?this.realPath(r):this.#i(r,n);if(s===void 0)return;let o=this.#o(s,M(e)),i=this.store.kind(o);if(i!=="symlink")return i&&o;if(!(n.
left--<=0))return this.#i(this.resolve(s,this.store.readLink(o)),n)}};var vb=Q(Cn(),1);var kb=4096,aa=class{#e;#t;#n;#r;#s;#o=new Map;constructor(e,n,r,s){this.#e=e,this.#t=r,this.#n=new It(r.files,r.nestedRepositories),this.#r=new Hn(n,r.sparse),this.#s=s}files(){return this.#n.files}nestedRepositories(){
return this.#t.nestedRepositories}kind(e){if(!(!this.#s&&!this.#n.hasFile(e)&&!this.#n.hasFolder(e)))return this.isLinkSavedAsText(e)?"symlink":this.#a(e)?.kind??this.#r.kind(e)}list(e){return this.#s?
cb(this.#i(e)):this.#n.list(e)}size(e){return this.#a(e)?.size??this.#r.size(e)}read(e,n){return this.#a(e)?xn(this.#i(e),Math.min(n,this.size(e))):this.#r.read(e,n)}readLink(e){return this.#a(e)?.kind===
"symlink"?ub(this.#i(e)):Buffer.from(this.read(e,kb)).toString()}isLinkSavedAsText(e){let n=this.#t.links.get(e);if(n===void 0||this.#a(e)?.kind!=="file")return!1;let r=this.read(e,kb);return(0,vb.createHash)(
n.length===40?"sha1":"sha256").update(`blob ${r.length}\0`).update(r).digest("hex")===n}#i(e){return D(e)?e:x(this.#e,e)}#a(e){return T(this.#o,e,()=>Ae(this.#i(e)))}};var la=class t{root;#e;#t=!1;constructor(e){this.root=e,this.#e=new sa(e)}static around(e,n){let r=Ae(e)?.kind==="directory"?e:_(e);for(let s=r;;s=_(s)){if(Ae(x(s,".git")))return new t(s);if(_(s)===s)
return new t(K(n,r)?n:r)}}git(e){if(!Ae(x(this.root,".git")))throw new B(`${e} needs git, but ${this.root} is no repository`);return this.#t||this.#e.demand(["rev-parse","--git-dir"]),this.#t=!0,this.#e}async workingTree(e,n=[]){
let r=await this.#n(e);for(let s of n){let{files:o}=await new t(x(this.root,s)).#n(e);for(let i of o)r.files.push(x(s,i))}return new rn(this.root,new aa(this.root,this.#e,r,e))}async#n(e){let n=Ae(x(this.
root,".git"))&&await bb(this.#e,e);return n&&(this.#t=!0),n??wb(this.root,e)}index(){return new rn(this.root,Hn.ofIndex(this.git("linting the index")))}commit(e){return new rn(this.root,Hn.ofCommit(this.
git("reading a commit"),e))}get gitFolder(){if(!this.#t)return;let e=x(this.root,".git");if(Ae(e)?.kind!=="file")return e;let n=/^gitdir: (.+)/.exec((0,ca.readFileSync)(e,"utf8"))?.[1];return n&&(0,jt.resolve)(
this.root,n)}};function Gr(t,e){let n=(0,jt.resolve)(t,e);try{let r=ca.realpathSync.native(n);if(Ae(r)?.kind==="directory")return jr(r)}catch{}return jr((0,jt.dirname)(n)===n?n:(0,jt.join)(Gr(t,(0,jt.dirname)(
n)),(0,jt.basename)(n)))}var h$=5e3;async function Sb(t,e){let n=xs(t,e).contexts.flatMap(s=>s.skipped),r=N(n.map(({path:s})=>s).filter(Kt));return new Map(await Promise.all(r.map(async s=>[s,await g$(s)])))}async function g$(t){
try{let e=await fetch(t,{signal:AbortSignal.timeout(h$)});if(!e.ok)return await e.body?.cancel(),`the server answers ${e.status}`;let n=[],r=0;for await(let s of e.body??[])if(n.push(s),(r+=s.length)>
Qs)return"it is larger than the 4 MiB that we fetch";return new nn(t,Buffer.concat(n))}catch(e){return e instanceof Error&&e.name==="TimeoutError"?"there is no answer within 5 s":`it cannot be fetched\
 (${lt(e instanceof Error?e.cause??e:e)})`}}var du={root:"/home/user/repository",home:"/home/user"};function ua(t,e,n){return e.map(r=>{let s=n.find(o=>o===r);if(s===void 0)throw new B(`unknown ${t} "${r}"; did you mean "${En(r,n)}"?`);return s})}
async function gt(t,e,n=!1){let r=w$(t.customRules??[]),s=t.rules?.length?ua("rule",t.rules,r.map(({id:O})=>O)):void 0,o=t.tools?.length?ua("tool",t.tools,Lt):void 0;if(n&&t.home)throw new B("--staged\
 reads only the index, so it cannot go with --home");let i=Gr(process.cwd(),t.cwd??"."),a=t.files?void 0:b$(i,e.length>0?e:["."],n),l=O=>{if(!a)throw new B(`${O} needs a repository on disk`);return a},
c=t.home===!0,u=n?l("linting the index").index():await a?.workingTree(c)??y$(t.files??{},c),f=new Nr(x$(u,i,t.config,r),s),d=n?[]:u.store.nestedRepositories().filter(f.bringsBack);a&&d.length>0&&(u=await a.
workingTree(c,d));let p=O=>u.resolve("",a?Gr(i,O):O),m=O=>{let v=p(O);if(u.has(v)||a&&Ae(u.absolute(v)))return v;throw new B(`${O} does not exist`)},h=c?t.env??(a?process.env:{}):{},w=a?h.HOME??h.USERPROFILE:
du.home,y=t.cache===!1||t.customRules?.length?void 0:a?.gitFolder,g=y&&co?new Bi((0,Ob.join)(y,"agentsmd-check"),co):void 0,b={rules:r,policy:f,tools:o??f.config.tools??void 0,machine:{home:c?p(w??(0,Eb.homedir)()):
void 0,env:h,remote:new Map},documents:new Ji(g,of),onProgress:t.onProgress};t.fetch&&(b.machine.remote=await Sb(u,b));let E=e.map(O=>{let v=m(O);if(D(v))throw new B(`${O} lies outside the repository ${u.
root}; lint one repository at a time`);return v});return{tree:u,setup:b,paths:E,pathOf:m,checkout:l,close:()=>g?.save()}}function y$(t,e){let n=rn.inMemory(t,du.root),r=s=>e||!(D(s)||n.isIgnored(s));return rn.
inMemory(Object.fromEntries(Object.entries(t).filter(([s])=>r(s))),du.root)}function b$(t,e,n){let[r="."]=e,s=Gr(t,r);if(!n&&!Ae(s))throw new B(`${r} does not exist, or is not a file or folder`);return la.
around(s,t)}function w$(t){let e=[...Mr,...t],n=e.find((r,s)=>e.findIndex(({id:o})=>o===r.id)<s);if(n)throw new B(`two rules have the id "${n.id}"`);return e}function x$(t,e,n,r){let s=n===void 0?hy.map(
i=>t.source(i)).find(Boolean):k$(e,n),o=s&&t.failures.get(s.path);if(o)throw new B(`the config ${s.path} cannot be read (${o})`);return s&&!s.blank?rb(s,r):{}}function k$(t,e){try{let n=(0,Ab.realpathSync)(
Gr(t,e));if(Ae(n)?.kind!=="file")throw new Error("it is not a file");return new nn(e,xn(n,Qs))}catch(n){let r=n.code==="ENOENT";throw new B(`the config ${e} ${r?"does not exist":`cannot be read: ${lt(
n)}`}`)}}async function _b(t={}){let e=await gt(t,t.paths??[],t.staged||t.preCommit),n=hu(e,t),r=wu(e,kt(e.tree,e.setup,Jt(e.tree)),n);return e.close(),r}function mu(t,{base:e,since:n}){let r=e??n;if(r===void 0)
return;if(t.setup.machine.home!==void 0)throw new B("a revision holds no home folder, so --base cannot go with --home");let s=t.checkout("comparing with a revision").git("comparing with a revision");return(e===
void 0?s.commitOf(r):void 0)??s.mergeBase(r)}function hu(t,e){let n=mu(t,e);return n!==void 0?[n]:e.preCommit?t.checkout("a hook").git("a hook").parentsOfStaged():[]}function Br({tree:t,paths:e},n){if(e.
length===0||e.includes(""))return n;let r=e.flatMap(o=>[o,t.realPath(o)??o]),s=o=>r.some(i=>K(i,o));return n.filter(o=>[o,...o.related??[]].some(({at:i})=>s(i.path)))}var gu=(t,e)=>t.store.nestedRepositories().
some(n=>K(n,e)),pu=class extends B{};function yu(t,e){let n=[...t.failures.keys()].find(r=>!e.failures.has(r));if(n!==void 0)throw new pu(`git lacks ${n} as the base has it, and cannot fetch it; clone\
 without a filter`)}function bu(t,e,n){let r={...t.setup,onProgress:void 0},s=e.occurrences;for(let o of n){if(s.length===0)break;let i=t.checkout("a base").commit(o),a=Vd(i,kt(i,r,Jt(t.tree)).occurrences);
yu(i,e.repository.tree);let l=s.filter(({at:c})=>!gu(i,c.path));s=fr(l,a,e.repository.tree,i).fresh}return s}function wu(t,e,n){let r=Br(t,e.occurrences),s=n.length===0?r:Br(t,bu(t,e,n));return up(e,t.
setup,r,s)}async function Tb(t){let e=await gt(t,t.paths??[],t.staged),{tree:n,setup:r,paths:s}=e,o=mu(e,t);if(o===void 0)throw new B("a diff needs a revision to compare with");let i=e.checkout("a diff").commit(
o),a=c=>!gu(i,c)&&(s.length===0||s.some(u=>K(u,c)||K(c,u))),l=np([fn(i,r),fn(n,r)],a);return yu(i,n),e.close(),{version:1,base:o,contexts:l}}var Wr=({message:t,label:e,notes:n})=>[t,...e?[e]:[],...n],Hr=t=>t.related.filter(e=>xt(e,t)!==0);var $b=/(?!\t)[\p{Cc}\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e01ef}]/gu,te=t=>t.replace($b,e=>`<${ns(e)}>`),Gt=t=>t.replaceAll("##[","##\\[").replace(/^([^\S\n]*)::(?!:)/gm,
"$1:\\:");function Bt(t){let e=r=>`\\u${r.charCodeAt(0).toString(16).padStart(4,"0")}`;return`${JSON.stringify(t,void 0,2).replace($b,r=>r===`
`?r:r.replace(/[^]/g,e)).replaceAll("##[","##\\u005b")}
`}var kn=t=>te(t).replace(/[\\`*_[\]|~$!#]/g,"\\$&").replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/:(?=\/\/|[\w\\+-]*:)|www(?=\.)|@|(?:#|\bgh-)(?=\d)/gi,"$&<!---->");function Ur({summary:t,findings:e}){let{errors:n,warnings:r,notes:s,files:o,skipped:i,suppressed:a,baselined:l,older:c}=t,u=b=>b.flatMap(([E,O])=>E>0?[O]:[]),f=u([[n,P(n,"error")],[r,P(r,"warning")],[
s,P(s,"note")]]),d=q(_e.filter(({id:b})=>t.tools.includes(b)).map(Se)),p=f.length>0?q(f):c+l>0?"No new findings":"No findings",m=u([[c,P(c,"older finding")],[l,`${H(l)} in the baseline`],[a,`${H(a)} s\
uppressed`]]),[h=0,w=0]=["safe","unsafe"].map(b=>e.filter(({fixable:E})=>E===b).length),y=u([[h,`${H(h)} fixable with --fix`],[w,`${H(w)} ${h>0?"more":"fixable"} with --fix --unsafe`]]);return[o===0&&
e.length+m.length===0?'No instruction files found. "agentsmd-check init" writes a first AGENTS.md.':`${p} in ${P(o,"instruction file")}${d?` for ${d}`:""}.`,...u([[y.length,`${y.join(", ")}.`],[m.length,
`Not shown: ${q(m)}.`],[i,`Skipped ${P(i,"file or nested repository","files or nested repositories")}; "!pattern" under "ignore" brings one back.`]])]}var Rb=[161,161,164,164,167,168,170,170,173,174,176,180,182,186,188,191,198,198,208,208,215,216,222,225,230,230,232,234,236,237,240,240,242,243,247,250,252,252,254,254,257,257,273,273,275,275,283,283,
294,295,299,299,305,307,312,312,319,322,324,324,328,331,333,333,338,339,358,359,363,363,462,462,464,464,466,466,468,468,470,470,472,472,474,474,476,476,593,593,609,609,708,708,711,711,713,715,717,717,
720,720,728,731,733,733,735,735,768,879,913,929,931,937,945,961,963,969,1025,1025,1040,1103,1105,1105,8208,8208,8211,8214,8216,8217,8220,8221,8224,8226,8228,8231,8240,8240,8242,8243,8245,8245,8251,8251,
8254,8254,8308,8308,8319,8319,8321,8324,8364,8364,8451,8451,8453,8453,8457,8457,8467,8467,8470,8470,8481,8482,8486,8486,8491,8491,8531,8532,8539,8542,8544,8555,8560,8569,8585,8585,8592,8601,8632,8633,
8658,8658,8660,8660,8679,8679,8704,8704,8706,8707,8711,8712,8715,8715,8719,8719,8721,8721,8725,8725,8730,8730,8733,8736,8739,8739,8741,8741,8743,8748,8750,8750,8756,8759,8764,8765,8776,8776,8780,8780,
8786,8786,8800,8801,8804,8807,8810,8811,8814,8815,8834,8835,8838,8839,8853,8853,8857,8857,8869,8869,8895,8895,8978,8978,9312,9449,9451,9547,9552,9587,9600,9615,9618,9621,9632,9633,9635,9641,9650,9651,
9654,9655,9660,9661,9664,9665,9670,9672,9675,9675,9678,9681,9698,9701,9711,9711,9733,9734,9737,9737,9742,9743,9756,9756,9758,9758,9792,9792,9794,9794,9824,9825,9827,9829,9831,9834,9836,9837,9839,9839,
9886,9887,9919,9919,9926,9933,9935,9939,9941,9953,9955,9955,9960,9961,9963,9969,9972,9972,9974,9977,9979,9980,9982,9983,10045,10045,10102,10111,11094,11097,12872,12879,57344,63743,65024,65039,65533,65533,
127232,127242,127248,127277,127280,127337,127344,127373,127375,127376,127387,127404,917760,917999,983040,1048573,1048576,1114109],Cb=12288,Ib=65510,Lb=[12288,12288,65281,65376,65504,65510];var Mb=4352,Nb=262141,xu=[4352,4447,8986,8987,9001,9002,9193,9196,9200,9200,9203,9203,9725,9726,9748,9749,9776,9783,9800,9811,9855,9855,9866,9871,9875,9875,9889,9889,9898,9899,9917,9918,9924,9925,9934,
9934,9940,9940,9962,9962,9970,9971,9973,9973,9978,9978,9981,9981,9989,9989,9994,9995,10024,10024,10060,10060,10062,10062,10067,10069,10071,10071,10133,10135,10160,10160,10175,10175,11035,11036,11088,11088,
11093,11093,11904,11929,11931,12019,12032,12245,12272,12287,12289,12350,12353,12438,12441,12543,12549,12591,12593,12686,12688,12773,12783,12830,12832,12871,12880,42124,42128,42182,43360,43388,44032,55203,
63744,64255,65040,65049,65072,65106,65108,65126,65128,65131,94176,94180,94192,94198,94208,101594,101631,101664,101760,101874,101888,102801,102816,102866,110576,110579,110581,110587,110589,110590,110592,
110888,110898,110898,110928,110930,110933,110933,110948,110952,110960,111355,119552,119638,119648,119670,126980,126980,127183,127183,127374,127374,127377,127386,127406,127406,127488,127490,127504,127547,
127552,127560,127568,127569,127584,127589,127744,127776,127789,127797,127799,127868,127870,127891,127904,127946,127951,127955,127968,127984,127988,127988,127992,128062,128064,128064,128066,128252,128255,
128317,128331,128334,128336,128359,128378,128378,128405,128406,128420,128420,128507,128591,128640,128709,128716,128716,128720,128722,128725,128729,128732,128735,128747,128748,128756,128764,128986,128986,
128992,129003,129008,129008,129292,129338,129340,129349,129351,129535,129648,129660,129664,129734,129736,129736,129740,129757,129759,129771,129775,129786,131072,196605,196608,262141];var fa=(t,e)=>{let n=0,r=Math.floor(t.length/2)-1;for(;n<=r;){let s=Math.floor((n+r)/2),o=s*2;if(e<t[o])r=s-1;else if(e>t[o+1])n=s+1;else return!0}return!1};var Db=19968,[A$,E$]=O$(xu);function O$(t){let e=t[0],n=t[1];for(let r=0;r<t.length;r+=2){let s=t[r],o=t[r+1];if(Db>=s&&Db<=o)return[s,o];o-s>n-e&&(e=s,n=o)}return[e,n]}var Pb=t=>t<161||t>1114109?!1:fa(
Rb,t),Fb=t=>t<Cb||t>Ib?!1:fa(Lb,t);var jb=t=>t>=A$&&t<=E$?!0:t<Mb||t>Nb?!1:fa(xu,t);function _$(t){if(!Number.isSafeInteger(t))throw new TypeError(`Expected a code point, got \`${typeof t}\`.`)}function Gb(t,{ambiguousAsWide:e=!1}={}){return _$(t),Fb(t)||jb(t)||e&&Pb(t)?2:1}var T$={error:"1;31",warning:"1;33",note:"1;36",good:"32",bold:"1",faint:"2"},qr=t=>(e,n)=>t&&n!==""?`\x1B[${T$[e]}m${n}\x1B[0m`:n,$$=String.raw`(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)\p{Emoji_Modifier}?`,
Bb;function zr(t){if(!/[^ -~]/.test(t))return t.length;Bb??=new RegExp(String.raw`(\p{RI}\p{RI}|${$$}(?:\u200d\p{Extended_Pictographic}\ufe0f?)*)|([\p{Mn}\p{Me}\p{Cf}])|[^]`,"gu");let e=0;for(let[n,r,
s]of t.matchAll(Bb))e+=r?2:s?0:Gb(n.codePointAt(0)??0);return e}var Wb=(t,e)=>t+" ".repeat(Math.max(0,e-zr(t)));var R$=2,ku=12,vu=t=>te(t.replaceAll("	","    ")).replaceAll("##[","##\\["),Ub=({path:t,line:e,column:n})=>te(`${t}:${e}${n>1?`:${n}`:""}`);function Hb(t,e,n,r){let{excerpt:s,label:o}=t,i=`  ${r("fain\
t",e)} ${Ub(t)}`;if(!s?.text.trim())return[o?`${i}  ${r(n,te(o))}`:i];let{text:a,start:l,end:c}=s,u=(n==="faint"?"-":"^").repeat(Math.max(1,zr(vu(a.slice(l,c))))),f=r("faint","\u2502"),d=" ".repeat(zr(
vu(a.slice(0,l))));return[i,`  ${f} ${vu(a)}`,`  ${f} ${d}${r(n,`${u} ${te(o)}`.trimEnd())}`]}var C$=(t,e)=>t.excerpt&&(t.label===e||/^".*"$/.test(t.label))?{...t,label:""}:t;function I$(t,e){let{severity:n,
rule:r,message:s,notes:o,help:i}=t,a=t.related.filter(u=>xt(u,t)!==0),l=a.slice(0,ku).map(u=>`  ${e("faint","\u251C\u2500")} ${Ub(u)}  ${te(u.label)}`.trimEnd()),c=a.length>ku?[`and ${P(a.length-ku,"m\
ore place")}; --format json lists all`]:[];return[`${e(n,`${n}[${te(r)}]`)}${e("bold",`: ${te(s)}`)}`,...Hb(t,"\u250C\u2500",n,e),...a.length>R$?l:a.flatMap(u=>Hb(C$(u,i),"\u251C\u2500","faint",e)),...[
...c,...o].map(u=>`  ${e("faint","=")} ${te(u)}`),`  ${e("faint","=")} ${e("bold","help")}: ${te(i)}
`].join(`
`)}var Un=t=>t.toSorted((e,n)=>ze.indexOf(e.severity)-ze.indexOf(n.severity));function qb(t,e){let n=qr(e),r=Un(t.findings).map(s=>I$(s,n));return Gt(`${[...r,...Ur(t)].join(`
`)}
`)}var L$=12;function Su(t,e,n){let r=a=>`| ${a.join(" | ")} |
`,s=0,o=e.map(r).filter(a=>(s+=Buffer.byteLength(a))<=n),i=o.length<e.length?`
${P(e.length-o.length,"more row")} did not fit.
`:"";return r(t)+r(t.map(()=>"---"))+o.join("")+i}function M$(t){let e=N(Hr(t).map(({path:s,line:o})=>`${s}:${o}`)),n=e.length>0?[`Related: ${q(e,L$)}`]:[],r=[...Wr(t),...n,`Help: ${t.help}`];return[t.
severity,kn(t.rule),kn(`${t.path}:${t.line}`),r.map(kn).join("<br>")]}function zb(t,e=1/0){let n=Un(t.findings).map(M$),r=n.length>0?`
${Su(["Level","Rule","Place","Finding"],n,e)}`:"";return`## agentsmd-check

${Ur(t).map(kn).join(" ")}
${r}`}var N$={added:"newly loads",removed:"no longer loads",cut:"is now cut",dropped:"now gets no room"},D$=["dropped","cut","removed","added"],Au=12,P$=3,Vb=({base:t})=>`No tool gains or loses anything sin\
ce ${t.slice(0,7)}.`,Kb=({tool:t})=>_e.filter(({id:e})=>e===t).map(Se).join(""),Xb=({before:t,after:e})=>`${e<t?"-":"+"}${H(Math.abs(e-t))}`,Jb=({after:t,budget:e})=>H(t)+(e===null?"":` of ${H(e)}`);function Yb({
changes:t}){let n=D$.flatMap(r=>t.filter(s=>s.kind===r)).slice(0,Au).map(({kind:r,path:s,section:o,onDemand:i})=>({kind:r,text:`${o===null?s:`${Oe(o,60)} in ${s}`} ${N$[r]}${i?" on demand":""}`}));return t.
length>Au?[...n,{text:`and ${H(t.length-Au)} more`}]:n}function Zb({contexts:t}){return[...j(t,n=>JSON.stringify([n.tool,n.after-n.before,n.budget,n.changes])).values()].flatMap(n=>n.length>P$?[{context:n[0],
folder:`${n[0].cwd} (and ${P(n.length-1,"more folder")} alike)`}]:n.map(r=>({context:r,folder:r.cwd})))}function Qb(t,e){let n=qr(e),r=n("error","!"),s={added:n("good","+"),removed:n("warning","-"),cut:r,
dropped:r},o=Zb(t).flatMap(({context:i,folder:a})=>[`${n("bold",`${Kb(i)} in ${te(a)}`)}: ${H(i.before)} \u2192 ${Jb(i)} bytes (${Xb(i)})`,...Yb(i).map(({kind:l,text:c})=>`  ${l?s[l]:" "} ${te(c)}`)]);
return Gt(`${o.length>0?o.join(`
`):Vb(t)}
`)}function ew(t,e=1/0){let n=Zb(t).map(({context:s,folder:o})=>[Kb(s),kn(o),H(s.before),`${Jb(s)} (${Xb(s)})`,Yb(s).map(({text:i})=>kn(i)).join("<br>")]),r=["Tool","Start folder","Bytes before","Byte\
s after","Changes"];return`### What each tool receives

${n.length>0?Su(r,n,e):`${Vb(t)}
`}`}var pa=Q(Yt(),1),tw=Q(pn(),1);var F$=1e3,j$=100,da=0;function Vr(t){let{NO_COLOR:e,FORCE_COLOR:n,TERM:r}=process.env;return t!==void 0||e?!1:n?n!=="0":process.stdout.isTTY&&r!=="dumb"}function nw({step:t,done:e,total:n}){let r=performance.
now();r<F$||r-da<j$||!process.stderr.isTTY||(da=r,process.stderr.write(`\r\x1B[K${t==="files"?"Reading file":"Running rule"} ${H(e)} of ${H(n)}`))}function rw(){da>0&&process.stderr.write("\r\x1B[K"),
da=0}function yt(t,e){if(rw(),e===void 0){process.stdout.write(t);return}try{(0,pa.mkdirSync)((0,tw.dirname)(e),{recursive:!0}),(0,pa.writeFileSync)(e,t)}catch(n){throw new B(`cannot write ${e}: ${lt(
n)}`)}}function vn(t){rw(),process.stderr.write(`${Gt(te(t))}
`)}var eo=(t,e)=>new Ht(t,`${e}; may be repeated`).argParser((n,r)=>[...r??[],n]),Kr=t=>new Ht("--format <format>","the form of the output").choices(t).default("text"),Xr=t=>t.option("--output <file>","w\
rite the output to a file").addOption(eo("--tool <id>","model this tool, not those that the files suggest")).option("--config <file>","use this config, not .agentsmd-check.yml").option("--no-cache","n\
either read nor write the cache"),ma=t=>t.option("--home","also read the home folder, parent folders, ignored files and the tools' variables").option("--fetch","also fetch URL entries"),Jr=({tool:t,config:e,
home:n,fetch:r,cache:s})=>({tools:t,config:e,home:n,fetch:r,cache:s,onProgress:nw});async function G$(t,e){let n=await Tb({...Jr(e),base:t,staged:e.staged});yt({text:()=>Qb(n,Vr(e.output)),json:()=>Bt(n),markdown:()=>ew(n)}[e.format](),e.output)}function sw(t){let e=t.command("diff").
description("show what each tool gains and loses since a revision").argument("<ref>","its merge base with HEAD is compared with the working tree").addOption(Kr(["text","json","markdown"])).option("--s\
taged","compare with what will be committed");Xr(e).action(G$)}function ow({tool:t,files:e}){let r=j(e,o=>t.imports==="in place"?o.imported?.by:void 0),s=o=>{let i=(r.get(o)??[]).flatMap(u=>u.imported?[{...u.imported.range,text:s(u)}]:[]),a=vt(o),[l,c]=["",0];for(let u of[
...i,...o.rewrites?.()??[]].sort((f,d)=>f.start-d.start))u.start<c||u.start>=a||(l+=o.source.text.slice(c,u.start)+u.text,c=u.end);return l+o.source.text.slice(c,a)};return(r.get(void 0)??[]).flatMap(
o=>o.when==="later"?[]:[{path:o.path,text:s(o)}])}function ha({world:t,inventory:e},n,r,{reads:s=[],print:o=!1}){let i=ut.run(n,t,r,s),a=i.files.flatMap(l=>{let{path:c,source:u,when:f,cutAt:d,reason:p}=l;if(f==="later")return[];let m=Kt(c)?c:t.tree.absolute(
u.path),h=d===null?null:u.lineOf(vt(l));return[{path:c,realPath:m,when:f,bytes:u.bytes,cutAt:d,cutLine:h,reason:p}]});return{tool:n.id,name:n.name,recorded:n.recorded??null,cwd:r||".",budget:i.budget??
t.budgets[n.id]??null,bytes:dn(t,i),files:a,skipped:B$(t,e,i).map(({path:l,reason:c})=>({path:ge(l),reason:ge(c)})),...o?{received:ow(i)}:{}}}function B$(t,e,n){let{tool:r,cwd:s}=n,{tree:o}=t,i=Xt(e.startFolders,
s),a=r.loadsOnRead&&i.length>0?El(r,t,s,i):n,l=[...n.files,...a.files].flatMap(({path:f,when:d,reason:p,scope:m})=>d==="start"?[]:[{path:f,reason:d==="later"?p:`waits for a read in ${fe(m.folder)}`}]),
c=[...X(s).map(f=>({folder:f,reason:`${r.name} does not read it from this start folder`})),...i.map(f=>({folder:f,reason:`below the start folder, where ${r.name} does not look`}))].flatMap(({folder:f,
reason:d})=>o.has(x(f,"AGENTS.md"))?[{path:x(f,"AGENTS.md"),reason:d}]:[]),u=new Set(n.files.flatMap(({path:f,source:d,when:p})=>p==="later"?[]:[f,d.path]));return[...n.skipped,...l,...a.skipped,...c].
flatMap(f=>{let d=o.realPath(f.path);if(f.cause!=="budget"&&(u.has(f.path)||u.has(d??f.path)))return[];u.add(f.path).add(d??f.path);let p=d===void 0?o.linkTarget(f.path):void 0;return[p===void 0?f:{...f,
reason:`a link to ${p}, which is missing or out of sight`}]})}async function Eu(t){let e=await gt(t,[t.folder??"."]),[n=""]=e.paths;if(e.tree.isFile(n))throw new B(`${t.folder} is a file; name a start folder, and pass files with --read`);return{workspace:e,cwd:n,
reads:(t.reads??[]).map(e.pathOf)}}var Ou=({tools:t,considered:e},{home:n})=>t.length===0&&n?e.filter(r=>r.assumed):t;async function iw(t={}){let{workspace:e,cwd:n,reads:r}=await Eu(t),s=fn(e.tree,e.setup),
i=Ou(s.inventory,t).map(a=>ha(s,a,n,{reads:r,print:t.print}));return e.close(),{version:1,contexts:i}}var Yr=class{items=[];#e=new Map;indexOf(e,n){return T(this.#e,e,()=>this.items.push(n())-1)}},_u=class{cells=new Yr;entries=new Yr;files=new Yr;texts=new Yr;#e;constructor(e){this.#e=e}add({budget:e,
bytes:n,files:r,skipped:s}){let o=[...r.map(({path:i,when:a,reason:l,cutAt:c})=>this.#t(i,a,l,c)),...s.map(({path:i,reason:a})=>this.#t(i,a.startsWith("waits")?"waits":"passed",a))];return this.cells.
indexOf([e,n,o].join(),()=>({budget:e,bytes:n,entries:o}))}#t(e,n,r,s=null){return this.entries.indexOf(`${e}\0${n}\0${r}\0${s}`,()=>{let{tree:o,world:i}=this.#e,a=i.remote.get(e),l=typeof a=="object"?
a:o.source(e);return{path:ge(e),file:l?this.#r(l,n!=="passed"||this.#n(e)):null,fate:n,reason:ge(r),cut:l&&s!==null?W$(l,s):null}})}#n(e){return this.#e.fileAt(e)!==void 0||!D(e)&&M(e)==="AGENTS.md"}#r({
path:e,bytes:n,text:r,partial:s},o){return this.files.indexOf(`${e}\0${o}`,()=>({path:ge(e),bytes:n,text:o?this.texts.indexOf(r,()=>r):null,partial:s}))}};function W$(t,e){let n=t.offsetAtByte(e),{line:r,
column:s}=t.place({start:n,end:n});return{bytes:e,line:r,column:s}}function aw({path:t,line:e,column:n,endLine:r,endColumn:s,label:o}){return{path:ge(t),line:e,column:n,endLine:r,endColumn:s,label:o}}
function H$(t){let{rule:e,severity:n,message:r,help:s,notes:o,tools:i,excerpt:a,related:l}=t,c=l.filter(({path:f,line:d,column:p})=>f!==t.path||d!==t.line||p!==t.column),u={at:aw(t),excerpt:a?.text??"",
related:c.map(aw)};return{rule:e,severity:n,message:r,help:s,notes:o,tools:i,...u}}async function lw(t={}){let{workspace:e,cwd:n,reads:r}=await Eu(t),{tree:s,setup:o}=e,{repository:i,occurrences:a}=kt(
s,o,Jt(s)),{inventory:l}=i,c=Ou(l,t),u=new Set([n,...Xt(l.startFolders,n)]),f=new _u(i),d=[...u].sort(U$).map(y=>({folder:y,cells:c.map(g=>f.add(ha(i,g,y,{reads:r})))})),p=new Set(f.files.items.map(({
path:y})=>y)),m=y=>X(D(y)?"":_(y)).findLast(g=>u.has(g)),h=mr(a,i).filter(y=>[y,...y.related].some(({path:g})=>p.has(g)||m(g)!==void 0)),w=j(h.entries(),([,{path:y}])=>m(y));return e.close(),{name:ge(
M(s.root)),reads:r.map(y=>ge(y)),home:t.home===!0,tools:c.map(({id:y,name:g,recorded:b})=>({id:y,name:g,recorded:b??null})),rows:d.map(({folder:y,cells:g})=>({folder:ge(y),cells:g,findings:w.get(y)?.map(
([b])=>b)??[]})),cells:f.cells.items,entries:f.entries.items,files:f.files.items,texts:f.texts.items,findings:h.map(H$)}}var U$=(t,e)=>t.replaceAll("/","\0")<e.replaceAll("/","\0")?-1:1;var ga=20,q$=10,z$=32768,V$=20,K$=60,cw=({name:t,recorded:e})=>e?`${t} ${e.replace(/^(\d+\.\d+).*/,"$1")}`:t;function X$({bytes:t,budget:e},n,r){let s=ga*t/(e??n)||0,o=Math.min(ga,Math.round(s)),i="\u2593".
repeat(Math.max(0,Math.min(q$,Math.ceil(s-ga)))),a=o>0?"\u2588".repeat(o):"\u258F",l=(e===null?" ":"\u2591").repeat(ga-a.length);return r("good",a)+r("faint",l)+r("error",i)}function J$(t,e,n){let{files:r,
bytes:s,budget:o,recorded:i}=t,a=t.skipped.slice(0,V$),l=m=>m.reduce((h,w)=>Math.max(h,zr(w)),0),c=Math.min(K$,l([...r,...a].map(({path:m})=>te(m)))),u=l(r.map(m=>H(m.bytes))),f=(m,h,w,y)=>`  ${m.padStart(
String(r.length).length)}  ${Wb(te(h),c)}  ${w.padStart(u)}  ${y}`,d=o===null?P(s,"byte"):`${H(s)} of ${P(o,"byte")}`,p=t.skipped.length-a.length;return[`${e}  ${d}${i?"":n("faint","  documented, not \
recorded")}`,...r.map((m,h)=>{let w=m.cutLine===null?"":n("error",`cut at line ${m.cutLine}; `),y=n("faint",`${m.when==="read"?"on a read: ":""}${te(m.reason)}`);return f(String(h+1),m.path,H(m.bytes),
w+y)}),...a.map(({path:m,reason:h})=>f(h.startsWith("waits")?"\xB7":"\u2717",m,"",te(h))),...p>0?[`  and ${H(p)} more; --format json lists all`]:[],...r.length+a.length===0?["  no instruction file"]:[],
...(t.received??[]).flatMap(({path:m,text:h})=>[n("faint",`\u2500\u2500\u2500\u2500 ${te(m)} \u2500\u2500\u2500\u2500`),...h.replace(/\n$/,"").split(`
`).map(te)])]}function uw({contexts:t},e){if(t.length===0)return`No instruction files found, so no tool is in use. Name one with --tool.
`;let n=qr(e),r=Math.max(z$,...t.map(({bytes:i,budget:a})=>a===null?i:0)),s=Math.max(...t.map(i=>cw(i).length)),o=t.flatMap(i=>J$(i,`${n("bold",cw(i).padEnd(s))}  ${X$(i,r,n)}`,n));return Gt(`${o.join(
`
`)}
`)}var pw=Q(Cn(),1);var Y$,Z$=()=>Y$??=Ee("./lazy/page-assets.cjs"),fw=(...t)=>Z$().pageAssets(...t);var dw=t=>`'sha256-${(0,pw.createHash)("sha256").update(t).digest("base64")}'`,Q$=t=>Bt(t).replace(/\n */g,"").replaceAll("<","\\u003c");function mw(t){let{script:e,style:n}=fw();return`<!doctype html\
>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${["default-src 'none'",`script-src ${dw(e)}`,`style-src ${dw(n)}`,"base-uri 'none'","form-action 'none'","require-trusted-types-for 'script'"].join(
"; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>agentsmd-check</title>
<style>${n}</style>
</head>
<body>
<noscript>This page needs JavaScript. \u201Cagentsmd-check explain\u201D prints the same facts for one folder as text.</noscript>
<script type="application/json" id="map">${Q$(t)}</script>
<script>${e}</script>
</body>
</html>
`}async function eR(t,e){let n={...Jr(e),folder:t,reads:e.read};if(e.format==="html"){if(e.print)throw new B("--print cannot go with --format html, which always shows the files");yt(mw(await lw(n)),e.output);
return}let r=await iw({...n,print:e.print});yt(e.format==="json"?Bt(r):uw(r,Vr(e.output)),e.output)}function hw(t){let e=t.command("explain").description("show what each tool loads, cuts and passes ov\
er, and why").argument("[dir]","the folder in which the tools are started; html also maps the start folders beneath it").addOption(Kr(["text","json","html"])).addOption(eo("--read <path>","the agent t\
hen reads this path")).option("--print","also show the text that each tool receives");ma(Xr(e)).action(eR)}var bw=Q(na(),1);var $u=t=>t.kind==="edit"?t.at.path:t.path,Tu=t=>[$u(t),...t.kind==="rename"?[t.to]:[]],Ru=({changes:t})=>t.flatMap(Tu),tR=new WeakMap,nR=new WeakMap;function to(t,e){let n=t.source(e);if(n)return T(nR,
n,()=>{try{let r=t.store.read(e,n.bytes);return n.isOf(r)?r:void 0}catch{return}})}function rR(t,e){let n=$u(e),r=e.kind==="create"?n:e.kind==="rename"?e.to:void 0;for(let i of r===void 0?[n]:[n,r]){if(D(
i)||/^https?:|(?:^|\/)\.git(?:\/|$)/.test(i))return`${i} lies outside the repository`;let a=[...X(_(i)),i].find(l=>t.linkTarget(l)!==void 0);if(a!==void 0)return`${a} is a link, and we never write thr\
ough one`;if(t.store.nestedRepositories().some(l=>i.startsWith(`${l}/`)))return`${i} lies in another repository`}if(r!==void 0&&t.has(r))return`${r} already exists`;if(r!==void 0&&t.isIgnored(r))return`\
git would ignore ${r}`;if(e.kind==="create")return;let s=t.source(n);if(!s||s.partial||t.failures.has(n))return`${n} cannot be read whole`;let o=to(t,n);if(!o)return`${n} changed after it was read`;if(s.
secrets.length>0)return`${n} holds a credential; remove that first`;if(e.kind==="edit"&&(s.garbled||!T(tR,o,()=>(0,bw.isUtf8)(o))))return`${n} is not UTF-8; re-encode it first`;if(e.kind==="reencode"&&
s.text.includes("\uFFFD"))return`${n} has bytes that no decoding would keep`}var ww=(t,{changes:e})=>e.map(n=>rR(t,n)).find(n=>n!==void 0),gw=({at:t})=>({...t,line:t.endLine,column:t.endColumn});function sR(t,e){
let n=xt(t.at,e.at);return n===0||(n<0?xt(gw(t),e.at)>0:xt(gw(e),t.at)>0)}var yw=({at:t})=>Array.from({length:t.endLine-t.line+1},(e,n)=>`${t.line+n} ${t.path}`);function Cu(t){let e=new Map,n=new Map,
r=s=>s.kind==="edit"?e.get(s.at.path)!=="taken"&&!yw(s).some(o=>n.get(o)?.some(i=>sR(s,i))):!Tu(s).some(o=>e.has(o));return t.filter(({changes:s})=>{if(!s.every(r))return!1;for(let o of s){for(let i of Tu(
o))e.set(i,o.kind==="edit"?"edited":"taken");if(o.kind==="edit")for(let i of yw(o))T(n,i,()=>[]).push(o)}return!0})}function oR(t,e){let n=Buffer.from(t).toString(),r=[...n.matchAll(/\r\n?|\n/g)],s=[Number(
n.startsWith("\uFEFF")),...r.map(({0:l,index:c})=>c+l.length)],o=(l,c)=>(s[l-1]??n.length)+c-1,[i,a]=["",0];for(let{at:l,text:c}of e.toSorted((u,f)=>xt(u.at,f.at))){let u=(r[l.line-1]??r.at(-1))?.[0]??
`
`;i+=n.slice(a,o(l.line,l.column))+c.replaceAll(`
`,u),a=o(l.endLine,l.endColumn)}return Buffer.from(i+n.slice(a))}var Zr=class t{tree;#e;#t;#n;constructor(e,n=new Map,r=new Map){this.#e=e,this.#t=n,this.#n=r,this.tree=n.size===0?e:e.with(n)}with(e){
let[n,r]=[new Map(this.#t),new Map(this.#n)],s=i=>this.#t.get(i)??to(this.tree,i)??new Uint8Array,o=e.filter(i=>i.kind==="edit");for(let[i,a]of j(o,$u))n.set(i,oR(s(i),a));for(let i of e)i.kind==="cre\
ate"?n.set(i.path,Buffer.from(i.text)):i.kind==="reencode"?n.set(i.path,Buffer.from(Fr(s(i.path)).text)):i.kind!=="edit"&&n.set(i.path,null),i.kind==="rename"&&(n.set(i.to,s(i.path)),r.set(i.to,r.get(
i.path)??i.path));return new t(this.#e,n,r)}get changes(){let e=[...this.#n].filter(([s,o])=>this.#t.get(s)&&this.#t.get(o)===null),[n,r]=[new Map(e),new Set(e.map(([,s])=>s))];return[...this.#t.keys()].
sort().flatMap(s=>{let o=[n.get(s)??s].find(c=>this.#e.isFile(c)),i=o===void 0?void 0:to(this.#e,o)??new Uint8Array,a=this.#t.get(s)??void 0;return(i&&a?o===s&&Buffer.compare(i,a)===0:i===a)||r.has(s)?
[]:[{path:s,from:o,before:i,after:a}]})}};function iR({text:t},{passages:e,codeBlocks:n,headings:r,comments:s}){let o=r.filter(({end:a,sectionEnd:l,text:c},u)=>u===0&&c.endsWith(".md")||/\S/.test(t.slice(a,l))),i=new Uint8Array(t.length).fill(
1,0,ve(t));for(let{start:a,end:l}of[...e,...n,...o,...s])i.fill(1,a,l);return[...t.matchAll(/^.+$/gm)].flatMap(({0:a,index:l})=>{let c=l+a.length;return/[\p{L}\p{N}]/u.test(a)&&!i.subarray(l,c).includes(
1)?[{start:l,end:c}]:[]})}var aR=new WeakMap;function lR(t,e){let{statements:n,codeBlocks:r}=e,s=[...r.map(({content:i})=>i),...iR(t,e)];return[...n,...s.map(({start:i,end:a})=>({start:i,end:a,text:t.
text.slice(i,a)}))].map(({start:i,end:a,text:l})=>({start:i,end:a,text:l.replace(/\s+/g," ").trim().replace(/[.。]$/,"")}))}function xw(t,e){let{source:n,scope:r}=e;if(e.via!=="name"&&!ke(n.path))return[
{start:0,end:0,text:n.text,scope:r}];let[s,o]=[t.documentOf(n),vt(e)];return T(aR,s,()=>lR(n,s)).flatMap(a=>a.end<=o?[{...a,scope:r}]:[])}var cR=(t,e)=>t.source.text===e.source.text&&t.cutAt===e.cutAt&&
pt(t.scope)===pt(e.scope),uR=t=>new Set(t.filter(e=>e.kind==="edit").filter(({at:e,text:n})=>e.line===e.endLine&&n.trim()!==""&&!n.endsWith(`
`)).map(({at:e})=>`${e.line} ${e.path}`));function fR({source:t},{start:e,end:n},r){for(let s=t.lineOf(e);s<=t.lineOf(n);s++)if(r.has(`${s} ${t.path}`))return!0;return!1}function dR(t,e,n,r){let s=j(n.
files,({path:a})=>a),o=e.files.filter(a=>!s.get(a.path)?.some(l=>cR(a,l)));if(o.length===0)return;let i=j(n.files.flatMap(a=>xw(t[1],a)),({text:a})=>a);for(let a of o){let l=({text:f,scope:d})=>i.get(
f)?.some(p=>No(p.scope,d)||pt(p.scope)===pt(d))??!1,c=xw(t[0],a).find(f=>!l(f)&&!fR(a,f,r)),u=e.cwd===""?"":` started in ${fe(e.cwd)}`;if(c)return`${e.tool.name}${u} would lose ${Oe(c.text,60)} (${a.path}\
:${a.source.lineOf(c.start)})`}}function kw(t,e,n){let r=uR(n),s=({tool:i,cwd:a})=>`${i.id} ${a}`,o=new Map(e.contexts.map(i=>[s(i),i]));for(let i of t.contexts){let a=i.cwd===""||!i.tool.loadsOnRead?
o.get(s(i)):void 0,l=a&&dR([t.world,e.world],i,a,r);if(l)return l}}function pR({rules:t,policy:e}){let n=(e.config.overrides??[]).map(s=>s.rules),r=t.filter(s=>[s.severity,e.levelAt(s,""),...n.map(o=>o[s.id])].includes("error"));return r.some(s=>s.review!==void 0)?[...t]:
t.filter(s=>r.some(o=>o===s||o.yieldsTo?.includes(s.id)))}var Iu=({message:t})=>`the change would cause an error: ${t}`,vw=({occurrences:t})=>t.filter(({severity:e})=>e==="error");function Sw({contexts:t}){
let e=t.flatMap(({files:n})=>n.flatMap(({via:r,broughtBy:s,path:o})=>r==="import"&&s?[[s.path,o]]:[]));return new Map(e.map(n=>[n.join("\0"),n]))}var Qr=class{#e;#t;constructor(e,n){let r={...n,policy:new Nr(
n.policy.config),onProgress:void 0};this.#e={...r,rules:pR(r)},this.#t=this.#n(e,n.tools??[])}judge(e,n){let r=this.#t.repository,s=this.#n(e,r.inventory.tools.map(({id:c})=>c)),o=fr(vw(s),vw(this.#t).
map(Al),e).fresh,i=Sw(r),[a]=[...Sw(s.repository)].flatMap(([c,[u,f]])=>i.has(c)?[]:Si(r.tree,u,f)??[]),l=o[0]&&Iu(o[0]);return{objection:a??kw(r,s.repository,n)??l,newErrors:o}}#n(e,n){let{tools:r}=fn(
e,{...this.#e,tools:this.#e.policy.config.tools??void 0}).inventory;return kt(e,{...this.#e,tools:N([...r.map(({id:s})=>s),...n])})}};function Aw(t){let e={heading:void 0,body:[],subsections:[]},n=[];for(let r of t){for(;r.kind==="heading"&&(n.at(-1)?.heading?.depth??0)>=r.depth;)n.pop();let s=n.at(-1)??e;if(r.kind==="heading"){let o={
heading:r,body:[],subsections:[]};s.subsections.push(o),n.push(o)}else s.body.push(r)}return e}var Ow=({heading:t,body:e,subsections:n})=>[...t?[t]:[],...e,...n.flatMap(Ow)];function Ew(t){let e="";return new Map(
t.map(n=>(n.kind!=="item"&&(e=n.kind==="lead-in"?n.key:""),[n,`${e}
${n.key}`])))}function _w(t,e){let[n,r]=[new Set(Ew(t.body).values()),Ew(e.body)],s=Fn(e.body,c=>n.has(r.get(c)??"")),o=s[0]?.kind==="item"?t.body.findLastIndex(({kind:c})=>c!=="item"):-1,i=t.body[o]?.
kind==="lead-in"?o:t.body.length;t.body=[...t.body.slice(0,i),...s,...t.body.slice(i)];let a=({heading:c})=>c?.key.toLowerCase(),l=new Map(t.subsections.map(c=>[a(c),c]));for(let c of e.subsections){let u=l.
get(a(c));u?_w(u,c):t.subsections.push(c)}t.subsections.sort((c,u)=>(u.heading?.depth??0)-(c.heading?.depth??0))}function Tw(t,e){if(t.length===0)return[...e];let n=Aw(t);return _w(n,Aw(e.filter(({kind:r})=>r!==
"title"))),Ow(n)}var mR=/\b(?:Claude|Gemini|Copilot|Cursor|Cascade)(?:[ -](?!(?:Code|CLI|Chat|must|should|may|can|will|needs?|is|does|has|to|when|only|specific|style|notes?|instructions|rules|agents?|skills|hooks)\b)[\w/]| ?(?:模型|接口|[账帳][号户號戶]))/gi,
hR=/\b(?:CLAUDE|GEMINI|copilot-instructions)\.md|\.(?:cursor|windsurf|cline)rules\b|\b(?:Claude(?: Code)?|Gemini(?: CLI)?|(?:GitHub )?Copilot|Cursor|Windsurf|Cline) ?(?:AI |Project |Development |项目|开发)?(?:Instructions|Rules|Guidelines|Guide|Context|Configuration|指南|指令|规则|规范|说明|配置)/i;
function gR({mentionedAs:t},{text:e}){let n=o=>t.test(o.replace(mR,"")),r=e.split(/\n(?=\n|[ \t]*(?:[-*+|│├└]|\d+[.)] |```))|(?<=\D[.!?]\*{0,2}) (?=\S)|。(?=.)/);return n(r[0]??"")&&!/^(?:```|\||\d+[.)] )/.
test(e)||r.filter(n).length*2>r.length}function yR(t,{file:e,tool:n},r){let s=([,c=""])=>/^~\/|\.md\b/.test(c)||t.isFile(t.resolve(_(e.path),c.replace(/[.,;:)]$/,""))),o=({text:c})=>n.imports!==void 0&&
[...c.matchAll(/(?:^|\s)@([^\s#，。]+)/g)].some(s),i=new Set,[a,l]=[1/0,!1];for(let c of r){let u=gR(n,c)||o(c);c.kind==="heading"&&c.depth<=a&&(a=u?c.depth:1/0),c.kind!=="item"&&(l=c.kind==="lead-i\
n"&&u),(a!==1/0||l||u)&&i.add(c)}return i}function bR(t,e,n,r){if(e.kind==="title")return{...e,text:e.text.replace(hR,"AGENTS.md")};if(n===r)return e;let s=e.text.replace(/(\]\(|^\[[^\]\n]+\]: +)([^\s()#:]+)(?=[\s)#]|$)/g,
(o,i,a)=>{let l=t.resolve(n,a);return t.has(l)?i+(ct(r,l)||"."):o});return{...e,text:s}}function $w(t,e,n){let{source:r,document:s,path:o}=e.file,i=Bs(r.text,s),a=yR(t,e,i);return{shared:Fn(i,c=>a.has(
c)).map(c=>bR(t,c,_(o),n)),rest:Fn(i,c=>!a.has(c)).filter(({kind:c})=>c!=="title")}}var wR={build:"Build",test:"Test",lint:"Lint",format:"Format",typecheck:"Type-check"};function Rw(t,e,n,r){let s=t.source(e);if(s)return{kind:"edit",at:s.place({start:0,end:s.text.length}),text:n};let o=r!==
void 0&&Buffer.from(to(t,r)??[]).includes(`\r
`);return{kind:"create",path:e,text:o?n.replaceAll(`
`,`\r
`):n}}function xR(t,e,n){let r=x(e,"AGENTS.md"),s=[],o=n.flatMap(l=>{let{shared:c,rest:u}=$w(t,l,e);return s=Tw(s,c),c.length>0?[Ei(l.file.source,r,u)]:[]});if(o.length===0)return;let i=o.map(({at:l})=>l.
path),a=[Rw(t,r,Ai(s),i[0]),...o];return{title:`move the shared text of ${q(i)} to ${r}`,safe:!0,changes:a}}function kR(t){let e=ot.flatMap(s=>{let o=Ye(t).commandFor(s,"");return o?[`- ${wR[s]}: \`${o.
command}\`
`]:[]}),n=e.length>0?`Run these from the repository root.

${e.join("")}`:`<!-- No manifest at the root defines a command. List here how to build and test. -->
`;return{title:e.length>0?"write AGENTS.md from the commands that the manifests define":"write an outline of AGENTS.md",safe:!0,changes:[Rw(t,"AGENTS.md",`# AGENTS.md

## Commands

${n}`)]}}function Cw(t){let{tree:e,inventory:n}=t,r=[];return{fixes:n.startFolders.filter(i=>!/(?:^|\/)\.(?!github\b)/.test(i)).flatMap(i=>{let a=u=>e.source(x(i,u))?.blank!==!0;if(e.list(i).some(u=>/^agents\.md$/i.
test(u)&&a(u)))return[];let l=n.tools.flatMap(u=>(u.ownFiles??[]).map(f=>({tool:u,path:x(i,f)}))),c=l.flatMap(({tool:u,path:f})=>{let d=t.fileAt(f);if(!d)return[];let p=d.path===f?Pn(e,d.source):d.path;
return p===void 0&&!Nt(t,d)?[{file:d,tool:u}]:(p===void 0?r.push(`${f} is generated, so change its source`):l.some(m=>m.path===p)||r.push(`${f} is a link to ${p}`),[])});return xR(e,i,c)??(i===""&&r.length===
0?kR(e):[])}),skipped:r}}var vR=12,SR=8,Iw=t=>t.flatMap(({changes:e})=>e),ya=(t,e,{frozen:n})=>ww(t.tree,e)??Ru(e).map(n).find(Boolean);function Lu({title:t,changes:[e]}){let n=e?.kind==="edit"&&!t.includes(e.at.path)?` (${e.
at.path}:${e.at.line})`:"";return t.charAt(0).toLowerCase()+t.slice(1)+n}function Mu(t,e,n,r){let s=Iw(n),o=t.with(s),{objection:i,newErrors:a}=e.judge(o.tree,s);if(i===void 0)return{draft:o,fixes:n};
let l=Cu(a.flatMap(({fix:f})=>f?.safe&&!ya(o,f,r)?[f]:[]));if(l.length===0)return{objection:i,newErrors:a};let c=o.with(Iw(l)),u=e.judge(c.tree,s);return u.objection===void 0?{draft:c,fixes:[...n,...l]}:
{...u,objection:u.objection}}function AR(t,e,n,r,s){let o=[],i,a,l=c=>{let u=Mu(t,a??=new Qr(t.tree,e),[...o,...c],s);if("draft"in u){o=[...o,...c],i=u;return}let f=u.newErrors.length>SR?u.newErrors:[],
d=new Map(f.map(h=>[_(h.at.path),Iu(h)])),p=c.filter(h=>{let w=c.length===1?u.objection:Ru(h).map(y=>d.get(_(y))).find(Boolean);return w!==void 0&&r.set(h,w),w===void 0}),m=p.length>>1;for(let h of[p.
slice(0,m),p.slice(m)])h.length>0&&l(h)};for(;o.length===0;){let c=Cu(n.filter(u=>!r.has(u)));if(c.length===0)break;l(c)}return i}function ba(t,e,n){let r=[],s=Jt(t.tree);for(let[o,i]=[t,1];;i++){let a=kt(
o.tree,e,s),l=new Map,c=n.select(a).flatMap(({fix:f})=>f&&(f.safe||n.unsafe)?[f]:[]);for(let f of c){let d=ya(o,f,n);d&&l.set(f,d)}let u=i>vR?void 0:AR(o,e,c,l,n);if(!u){for(let f of a.occurrences)f.manual??=
f.fix&&l.get(f.fix);return{draft:o,applied:r,outcome:a}}o=u.draft;for(let f of u.fixes)r.push(Lu(f))}}var Lw=Q(Cn(),1),he=Q(Yt(),1);var Mw=t=>t.code??lt(t);function Nw(t,{path:e,from:n,before:r}){try{let o=[e,n??e].flatMap(f=>X(_(f))).find(f=>Ae(t.absolute(f))?.kind==="symlink");if(o!==void 0)return`${o} is a link, and we never wr\
ite through one`;let i=n?.toLowerCase()!==e.toLowerCase(),a=f=>(0,he.lstatSync)(t.absolute(f),{throwIfNoEntry:!1})?.ino;if(a(e)!==void 0&&(i||a(e)!==a(n)))return`${e} exists, although git does not see\
 it`;if(n===void 0)return;let l=Ae(t.absolute(n)),c=l?.kind==="file"?xn(t.absolute(n),l.size):void 0;if(!(c&&r&&Buffer.compare(c,r)===0&&t.source(n)?.isOf(c)))return`${n} changed after it was read`;(0,he.accessSync)(
t.absolute(n),he.constants.W_OK);return}catch(s){return`${n??e} cannot be written (${Mw(s)})`}}function wa(t,e){let n=new Map,r="";try{for(let o of e){let{path:i,from:a,after:l}=o;if(!l)continue;r=i;let c=_(
t.absolute(i)),u=x(c,`.agentsmd-check-${(0,Lw.randomUUID)()}`);n.set(o,u),(0,he.mkdirSync)(c,{recursive:!0});let f=a===void 0?void 0:(0,he.lstatSync)(t.absolute(a));(0,he.writeFileSync)(u,l,{flag:"wx",
flush:!0,mode:f?.mode}),f&&f.uid!==0&&process.getuid?.()===0&&(0,he.chownSync)(u,f.uid,f.gid),f&&(0,he.chmodSync)(u,f.mode)}let s=({from:o,after:i})=>o===void 0?0:i?1:2;for(let o of e.toSorted((i,a)=>s(
i)-s(a))){let[i,a]=[t.absolute(r=o.path),n.get(o)];o.from!==void 0&&o.from!==o.path&&(0,he.renameSync)(t.absolute(o.from),i),a===void 0?(0,he.rmSync)(i):(0,he.renameSync)(a,i)}}catch(s){throw new B(`c\
annot write ${r} (${Mw(s)}); it is unchanged`)}finally{for(let s of n.values())Ae(s)&&(0,he.rmSync)(s)}}var Bw=Q(na(),1),Ww=Q(Cn(),1),Hw=Q(Pw(),1);var ER=0,Fw=0;function xa(t){if(++ER%10==0&&Date.now()-Fw>=50){Fw=Date.now(),setTimeout(t,0);return}let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>{e.close(),t()},n.postMessage(void 0)}var no=class t{diff(e,n,r={}){let s;typeof r=="function"?(s=r,r={}):"callback"in r&&(s=r.callback);let o=this.castInput(e,r),i=this.castInput(n,r),a=this.removeEmpty(this.tokenize(o,r)),l=this.removeEmpty(
this.tokenize(i,r));return this.diffWithOptionsObj(a,l,r,s)}diffWithOptionsObj(e,n,r,s){var o;let i=C=>{let A=[];for(let Z=C;Z;){let re=Z.previousComponent;delete Z.previousComponent,A.push(Z),Z=re}A.
reverse(),p&&(A=this.expandDiscarded(A,p,r));let se=this.buildValues(A,n,e);if(se=this.postProcess(se,r),s){xa(function(){s(se)});return}else return se},a=1,l=e.length+n.length;r.maxEditLength!=null&&
(l=Math.min(l,r.maxEditLength));let c=(o=r.timeout)!==null&&o!==void 0?o:1/0,u=Date.now()+c,f=e.map(C=>this.normalizeToken(C,r)),d=n.map(C=>this.normalizeToken(C,r)),p=this.buildDiscardPlan(e,n,f,d,r),
m=p?p.discard.oldSkNorm:f,h=p?p.discard.newSkNorm:d,w=h.length,y=m.length;if(p&&(l-=p.discard.discardedOld+p.discard.discardedNew),l<0){s&&xa(function(){s(void 0)});return}let g={oldPos:-1,lastComponent:void 0},
b=this.extractCommon(g,h,m,0,r);if(g.oldPos+1>=y&&b+1>=w)return i(g.lastComponent);let E=w+1,O=new Array(y+w+3);O[E]=g;let v=-1/0,$=1/0;g.oldPos+1>=y&&($=-1),b+1>=w&&(v=1);let R=()=>{for(let C=Math.max(
v,-a);C<=Math.min($,a);C+=2){let A,se=O[E+C-1],Z=O[E+C+1];se&&(O[E+C-1]=void 0);let re=Z&&Z.oldPos-C<w,k=se&&se.oldPos+1<y;if(!re&&!k){O[E+C]=void 0;continue}if(!k||re&&se.oldPos<Z.oldPos?A=this.addToPath(
Z,!0,!1,0,r):A=this.addToPath(se,!1,!0,1,r),b=this.extractCommon(A,h,m,C,r),A.oldPos+1>=y&&b+1>=w)return i(A.lastComponent)||!0;O[E+C]=A,A.oldPos+1>=y&&($=Math.min($,C-1)),b+1>=w&&(v=Math.max(v,C+1))}
a++};if(s)(function C(){xa(function(){if(a>l||Date.now()>u)return s(void 0);R()||C()})})();else for(;a<=l&&Date.now()<=u;){let C=R();if(C)return C}}addToPath(e,n,r,s,o){let i=e.lastComponent;return i&&
!o.oneChangePerToken&&i.added===n&&i.removed===r?{oldPos:e.oldPos+s,lastComponent:{count:i.count+1,added:n,removed:r,previousComponent:i.previousComponent}}:{oldPos:e.oldPos+s,lastComponent:{count:1,added:n,
removed:r,previousComponent:i}}}extractCommon(e,n,r,s,o){let i=n.length,a=r.length,l=e.oldPos,c=l-s,u=0;for(;c+1<i&&l+1<a&&this.equals(r[l+1],n[c+1],o);)c++,l++,u++,o.oneChangePerToken&&(e.lastComponent=
{count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return u&&!o.oneChangePerToken&&(e.lastComponent={count:u,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=l,c}equals(e,n,r){
return r.comparator?r.comparator(e,n):e===n}normalizeToken(e,n){return n.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,n,r,s,o){if(o.comparator||this.equals!==t.prototype.equals)
return;let i=Math.min(r.length,s.length),a=0;for(;a<i&&r[a]===s[a];)a++;let l=new Set;for(let p=a;p<r.length;p++)l.add(r[p]);let c=new Set;for(let p=a;p<s.length;p++)c.add(s[p]);function u(p,m){let h=[],
w=[];for(let y=a;y<p.length;y++)!Number.isNaN(p[y])&&m.has(p[y])&&(h.push(p[y]),w.push(y));return{skNorm:h,skToOrig:w}}let f=u(r,c),d=u(s,l);return{prefixLen:a,discard:{oldSkNorm:f.skNorm,newSkNorm:d.
skNorm,oldSkToOrig:f.skToOrig,newSkToOrig:d.skToOrig,discardedOld:r.length-a-f.skNorm.length,discardedNew:s.length-a-d.skNorm.length}}}expandDiscarded(e,n,r){let{prefixLen:s,discard:o}=n,i=s+o.discardedOld+
o.oldSkNorm.length,a=s+o.discardedNew+o.newSkNorm.length,l=[];function c(m,h,w){if(r.oneChangePerToken)for(let y=0;y<m;y++)l.push({added:h,removed:w,count:1});else m&&l.push({added:h,removed:w,count:m})}
c(s,!1,!1);let u=0,f=0,d=s,p=s;for(let m of e)if(m.added)f+=m.count;else if(m.removed)u+=m.count;else{let h=0;for(let w=0;w<m.count;w++){let y=o.oldSkToOrig[u++],g=o.newSkToOrig[f++];(y!==d||g!==p)&&(c(
h,!1,!1),h=0,c(y-d,!1,!0),c(g-p,!0,!1)),h++,d=y+1,p=g+1}c(h,!1,!1)}return c(i-d,!1,!0),c(a-p,!0,!1),l}removeEmpty(e){let n=[];for(let r=0;r<e.length;r++)e[r]&&n.push(e[r]);return n}castInput(e,n){return e}tokenize(e,n){
return Array.from(e)}join(e){return e.join("")}postProcess(e,n){return e}get useLongestToken(){return!1}buildValues(e,n,r){let s=e.length,o=0,i=0,a=0;for(;o<s;o++){let l=e[o];if(l.removed)l.value=this.
join(r.slice(a,a+l.count)),a+=l.count;else{if(!l.added&&this.useLongestToken){let c=n.slice(i,i+l.count);c=c.map(function(u,f){let d=r[a+f];return d.length>u.length?d:u}),l.value=this.join(c)}else l.value=
this.join(n.slice(i,i+l.count));i+=l.count,l.added||(a+=l.count)}}return e}};var Nu=class extends no{constructor(){super(...arguments),this.tokenize=_R}normalizeToken(e,n){return e=super.normalizeToken(e,n),n.ignoreWhitespace?(!n.newlineIsToken||!e.includes(`
`))&&(e=e.trim()):n.ignoreNewlineAtEof&&!n.newlineIsToken&&e.endsWith(`
`)&&(e=e.slice(0,-1)),e}},OR=new Nu;function Du(t,e,n){return OR.diff(t,e,n)}function _R(t,e){if(e.stripTrailingCr&&(t=t.replace(/\r\n/g,`
`)),e.newlineIsToken){let n=t.split(/(\n|\r\n)/);return n[n.length-1]||n.pop(),n}return t.match(/.*?\n|.+$/gs)||[]}function ro(t,e,n,r,s,o,i){let a;i?typeof i=="function"?a={callback:i}:a=i:a={};let{context:l=4}=a;if(a.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation functions, \
only with diffing functions");if(a.callback){let{callback:u}=a;Du(n,r,{...a,callback:f=>{let d=c(f);u(d)}})}else return c(Du(n,r,a));function c(u){if(!u)return;u.push({value:"",lines:[]});function f(g){
return g.map(function(b){return" "+b})}let d=[],p=0,m=0,h=[],w=1,y=1;for(let g=0;g<u.length;g++){let b=u[g],E=b.lines||TR(b.value);if(b.lines=E,b.added||b.removed){if(!p){let O=u[g-1];p=w,m=y,O&&(h=l>
0?f(O.lines.slice(-l)):[],p-=h.length,m-=h.length)}for(let O of E)h.push((b.added?"+":"-")+O);b.added?y+=E.length:w+=E.length}else{if(p)if(E.length<=l*2&&g<u.length-2)for(let O of f(E))h.push(O);else{
let O=Math.min(E.length,l);for(let $ of f(E.slice(0,O)))h.push($);let v={oldStart:p,oldLines:w-p+O,newStart:m,newLines:y-m+O,lines:h};d.push(v),p=0,m=0,h=[]}w+=E.length,y+=E.length}}for(let g of d)for(let b=0;b<
g.lines.length;b++)g.lines[b].endsWith(`
`)?g.lines[b]=g.lines[b].slice(0,-1):(g.lines.splice(b+1,0,"\\ No newline at end of file"),b++);return{oldFileName:t,newFileName:e,oldHeader:s,newHeader:o,hunks:d}}}function TR(t){let e=t.endsWith(`
`),n=t.split(`
`).map(r=>r+`
`);return e?n.pop():n.push(n.pop().slice(0,-1)),n}var jw="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~",Gw=52,$R=2e3;function ka(t){let e=r=>[...Buffer.from(r)].map(s=>`\\${s.toString(8).padStart(3,"0")}`).join(
""),n=t.replace(/["\\\p{Cc}\p{Cf}]|#(?=#\[)/gu,e);return n===t&&!t.includes(" ")?t:`"${n}"`}function RR(t,e){let n=ro("","",t,e,"","",{context:3,maxEditLength:$R}),r=()=>{let[o,i]=[ro("","",t,"").hunks[0],
ro("","","",e).hunks[0]],a=[...o?.lines??[],...i?.lines??[]];return[{oldStart:1,oldLines:o?.oldLines??0,newStart:1,newLines:i?.newLines??0,lines:a}]},s=(o,i)=>`${i===0?o-1:o},${i}`;return(n?.hunks??r()).
flatMap(o=>[`@@ -${s(o.oldStart,o.oldLines)} +${s(o.newStart,o.newLines)} @@`,...o.lines])}function CR(t,e){let n=o=>(0,Ww.createHash)("sha1").update(`blob ${o.length}\0`).update(o).digest("hex"),r=(0,Hw.deflateSync)(
e??""),s=[`index ${n(t)}..${e?n(e):"0".repeat(40)}`,"GIT binary patch",`literal ${e?.length??0}`];for(let o=0;o<r.length;o+=Gw){let i=r.subarray(o,o+Gw),a=Buffer.concat([i],Math.ceil(i.length/4)*4),l=jw[9+
i.length]??"";for(let c=0;c<a.length;c+=4)for(let u of[4,3,2,1,0])l+=jw[Math.floor(a.readUInt32BE(c)/85**u)%85];s.push(l)}return[...s,""]}function IR({path:t,from:e,before:n=new Uint8Array,after:r}){let[
s,o]=[ka(`a/${e??t}`),ka(`b/${t}`)],i=[`diff --git ${s} ${o}`];if(e===void 0?i.push("new file mode 100644"):r?e!==t&&i.push(`rename from ${ka(e)}`,`rename to ${ka(t)}`):i.push("deleted file mode 10064\
4"),r&&Buffer.compare(n,r)===0)return i;if(!(0,Bw.isUtf8)(n)||n.includes(0))return[...i,...CR(n,r)];let a=RR(Buffer.from(n).toString("utf8"),Buffer.from(r??"").toString("utf8"));return a.length===0?i:
[...i,`--- ${e===void 0?"/dev/null":s}`,`+++ ${r?o:"/dev/null"}`,...a]}var Uw=t=>t.flatMap(IR).map(e=>`${e}
`).join("");function LR(t){let e=r=>/(?:^|\s)@[./]*AGENTS\.md(?!\S)/.test(Buffer.from(r??[]).toString()),n=t.flatMap(({path:r,before:s,after:o})=>e(o)&&!e(s)?[M(r)]:[]);return _e.flatMap(({bridge:r})=>r?.caveat&&
n.includes(r.name)?[r.caveat]:[])}function va(t,{dryRun:e,files:n},r){let{tree:s}=t,o=!e&&!n,i=new Map;for(;;){let{draft:a,applied:l,outcome:c}=r(m=>i.get(m)),{changes:u}=a,f=i.size;for(let m of o?u:[]){
let h=Nw(s,m);h&&i.set(m.path,h)}if(i.size>f)continue;o&&wa(s,u);let d=Object.fromEntries(u.flatMap(({path:m,from:h=m,after:w=null})=>[[h,null],[m,w]])),p=[...[...i.values()].map(m=>`Skipped: ${m}.`),
...LR(u)];return e&&Object.keys(d).some(m=>!K(t.pathOf("."),m))&&p.push("Run git apply at the repository root: in a subfolder it passes over the files outside."),{applied:l,files:d,patch:Uw(u),notices:p,
outcome:c}}}async function qw(t={}){let e=await gt({...t,rules:["missing-bridge"]},[]),{tree:n,setup:r}=e,s=n.list("").find(u=>/^agents\.md$/i.test(u)&&!(u==="AGENTS.md"&&n.source(u)?.blank));if(s!==void 0)return{
applied:[],files:{},patch:"",notices:[`${s} exists already, so there is nothing to set up; ${s==="AGENTS.md"?'"agentsmd-check --fix" adds any missing bridge':'"agentsmd-check --fix --unsafe" renames i\
t'}.`]};let{fixes:o,skipped:i}=Cw(xs(n,r)),{outcome:a,...l}=va(e,t,u=>{let f=new Zr(n),d=o.map(h=>ya(f,h,{frozen:u})).find(Boolean),p=d?{objection:d}:Mu(f,new Qr(n,r),o,{frozen:u});if("objection"in p)
throw new B(`nothing was changed: ${p.objection}`);let m=ba(p.draft,r,{unsafe:!1,select:({occurrences:h})=>h,frozen:u});return{...m,applied:[...p.fixes.map(Lu),...m.applied]}});e.close();let c=N([...i,
...a.occurrences.flatMap(({manual:u})=>u??[])]);return{...l,notices:[...c.map(u=>`Skipped: ${u}.`),...l.notices]}}var zw=Q(Cn(),1);function MR(t){if(process.stdout.isTTY)return t.split(/\r?\n/).map(te).join(`
`);if(process.env.GITHUB_ACTIONS!=="true"||!/::|##\[/.test(t))return t;let e=(0,zw.randomUUID)();return`::stop-commands::${e}
${t}::${e}::
`}function Sa({applied:t,notices:e,patch:n},r,s){r&&yt(s===void 0?MR(n):n,s);for(let o of t)vn(`${r?"Would":"Done:"} ${o}`);for(let o of e)vn(o)}async function NR(t,{dryRun:e=!1}){Sa(await qw({cwd:t,dryRun:e}),e)}function Vw(t){t.command("init").description("move the tools' shared text to AGENTS.md and leave bridges, or write a first AGENTS.md").
argument("[dir]","a folder of the repository").option("--dry-run","print a diff and write nothing").action(NR)}async function Kw(t={}){let e=await gt(t,t.paths??[]),{tree:n,setup:r,paths:s}=e;e.checkout("writing a baseline");let i=t.rules?.length||t.tools?.length||s.some(p=>p!=="")?Jt(n):[],a=kt(n,r,i),l=p=>s.
length===0||s.some(m=>K(m,p)),c=new Set(a.stale.filter(({path:p})=>l(p))),u=Br(e,a.occurrences).filter(({at:p})=>p.path!==qe),f=[...i.filter(p=>!c.has(p)),...u.map(ap)];if(n.linkTarget(qe)!==void 0)throw new B(
`${qe} is a link, and we never write through one`);if(n.isIgnored(qe)&&!n.has(qe))throw new B(`git would ignore ${qe}, so it would never be read`);let d=n.has(qe)?qe:void 0;return wa(n,[{path:qe,from:d,
before:void 0,after:Buffer.from(lp(f))}]),e.close(),f.length}async function Xw(t={}){let e=await gt(t,t.paths??[]),n=hu(e,t),{outcome:r,...s}=va(e,t,i=>ba(new Zr(e.tree),e.setup,{unsafe:t.unsafe===!0,select:a=>Br(e,bu(e,a,n)),frozen:i})),o=wu(e,r,n);return e.close(),
{...s,remaining:o}}var Pu=10,Jw=t=>t.replaceAll("%","%25").replaceAll("\r","%0D").replaceAll(`
`,"%0A"),DR=t=>Jw(t).replaceAll(":","%3A").replaceAll(",","%2C");function PR(t){let{severity:e,rule:n,path:r,line:s,endLine:o,column:i,endColumn:a}=t,l=s===o?{col:i,endColumn:a}:{},c=Object.entries({title:`\
agentsmd-check: ${n}`,file:te(r),line:s,endLine:o,...l}),u=Hr(t),f=u.slice(0,Pu).map(h=>`${h.path}:${h.line} ${h.label}`.trimEnd()),d=u.length>Pu?[`and ${P(u.length-Pu,"more place")}`]:[],p=[...Wr(t),
`help: ${t.help}`,...f,...d].map(te).join(`
`),m=c.map(([h,w])=>`${h}=${DR(String(w))}`).join(",");return`::${e==="note"?"notice":e} ${Gt(`${m}::${Jw(p)}`)}`}var Yw=t=>[...Un(t.findings).map(PR),...Ur(t),""].join(`
`);var Zw=({path:t,line:e,column:n,endLine:r,endColumn:s})=>({path:t,line:e,column:n,endLine:r,endColumn:s}),Qw=({version:t,findings:e,summary:n})=>Bt({version:t,findings:e.map(r=>{let{rule:s,severity:o,
message:i,help:a,notes:l,tools:c,fingerprint:u,fixable:f}=r,d=r.related.map(p=>({label:p.label,...Zw(p)}));return{rule:s,severity:o,message:i,help:a,notes:l,tools:c,...Zw(r),fingerprint:u,fixable:f,related:d}}),
summary:n});var FR=25e3,jR=100,GR=1024,Fu=t=>te(t).replace(/[{}]/g,"$&$&").replace(/[\\[\]]/g,"\\$&");function BR(t){if(/^https?:\/\//.test(t)&&URL.canParse(t))return new URL(t).href;let e=t.split("/").map(encodeURIComponent).
join("/");return D(t)?`file:///${e.replace(/^\//,"").replace(/^(\w)%3A/,"$1:")}`:e}var ex=({path:t,line:e,column:n,endLine:r,endColumn:s})=>({physicalLocation:{artifactLocation:{uri:BR(t)},region:{startLine:e,
startColumn:n,endLine:r,endColumn:s}}});function WR(t,e){let n=Hr(t).slice(0,jR),r=n.map(({path:a,line:l},c)=>`[${Fu(`${a}:${l}`)}](${c+1})`),[s,...o]=Wr(t),i=[`${s}.`,...o,`Help: ${t.help}`].map(Fu);
return{ruleId:t.rule,ruleIndex:e,level:t.severity,message:{text:[...i,...r.length>0?[`Related: ${r.join(", ")}`]:[]].join(`
`)},locations:[ex(t)],relatedLocations:n.map((a,l)=>({id:l+1,...ex(a),message:{text:Fu(a.label||a.path)}})),partialFingerprints:{"agentsmdCheck/v1":t.fingerprint},properties:{tools:t.tools}}}function HR({
id:t,severity:e,summary:n,why:r}){let s=i=>i.replace(/[{}]/g,"$&$&"),[o=n]=r.split(`

`);return{id:t,name:t.replace(/(?:^|-)(\w)/g,(i,a)=>a.toUpperCase()),shortDescription:{text:s(n)},fullDescription:{text:s(o.length>GR||!o?n:o)},help:{text:s(r||n),markdown:s(r||n)},defaultConfiguration:{
level:e},properties:{tags:["maintainability"],precision:e==="error"?"very-high":"high","problem.severity":e==="note"?"recommendation":e}}}function tx({findings:t,rules:e},n){let r=e.map(({id:o})=>o),s={
$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"agentsmd-check",version:n,semanticVersion:n,rules:e.map(HR)}},columnKind:"utf16CodeUnits",results:Un(
t).slice(0,FR).map(o=>WR(o,r.indexOf(o.rule)))}]};return Bt(s)}var ju={text:(t,e)=>qb(t,Vr(e)),json:t=>Qw(t),sarif:t=>tx(t,lo),github:t=>Yw(t),markdown:t=>zb(t)};function nx(t,e){let n=e.failOn==="never"?"error":e.failOn,r=e.quiet?t.findings.filter(s=>Fo({findings:[
s]},n)):t.findings;e.sarif!==void 0&&yt(ju.sarif({...t,findings:t.allFindings}),e.sarif),yt(ju[e.format]({...t,findings:r},e.output),e.output),process.exitCode=Fo(t,e.failOn)?1:0}async function UR(t,e){
let{unsafe:n,dryRun:r=!1}=e,{remaining:s,...o}=await Xw({...t,unsafe:n,dryRun:r});if(Sa(o,r,e.output),!r)return nx(s,e);o.applied.length===0&&vn("Nothing to fix."),process.exitCode=Fo(s,e.failOn)?1:0}
async function qR(t,e){let{rule:n,staged:r,preCommit:s,base:o}=e,i={...Jr(e),paths:t,rules:n,staged:r,preCommit:s,base:o};for(let a of e.fix?[]:[e.unsafe&&"--unsafe",e.dryRun&&"--dry-run"])if(a)throw new B(
`${a} needs --fix`);e.writeBaseline?vn(`${qe} now has ${P(await Kw(i),"entry","entries")}, one for each place. Commit it.`):e.fix?await UR(i,e):nx(await _b(i),e)}function rx(t){t.argument("[path...]",
"the repository around these is read; findings that touch them are shown").addOption(Kr(Object.keys(ju))).option("--sarif <file>","also write SARIF to a file").addOption(new Ht("--fail-on <level>","ex\
it 1 for findings at or above this level").choices(cp).default("error")).addOption(eo("--rule <id>","run only this rule")).option("--quiet","show only errors, and whatever else fails the run").option(
"--staged","lint what will be committed").option("--base <ref>","report only findings that are new since the merge base").addOption(new Ht("--pre-commit","for hooks: what the staged changes introduce,\
 or all if none are staged").conflicts("base")).addOption(new Ht("--write-baseline","accept today's findings, and report only others from then on").conflicts(["fix","base","staged","preCommit","home"])).
addOption(new Ht("--fix","make the changes that cannot alter meaning").conflicts(["staged","preCommit"])).option("--unsafe","with --fix: also those that deserve a look").addOption(new Ht("--dry-run","\
with --fix: print a diff and write nothing").conflicts("sarif")),ma(Xr(t)).action(qR)}function ox(t){let e=Math.max(...t.map(({id:n})=>n.length));return t.map(({id:n,severity:r,summary:s})=>`${n.padEnd(e)}  ${r.padEnd(7)}  ${s}
`).join("")}function Gu(t,e="text"){let n="`".repeat(Math.max(3,...(t.match(/`+/g)??[]).map(r=>r.length+1)));return`${n}${e}
${t.replace(/\n$/,"").split(`
`).map(te).join(`
`)}
${n}`}function sx(t,e){return typeof e=="string"?e.trim()?`\`${t}\`:

${Gu(e)}`:`\`${t}\` is blank.`:e instanceof Uint8Array?`\`${t}\` holds the bytes \`${Buffer.from(e.subarray(0,12)).toString("hex").replace(/..\B/g,"$& ")}\` and so on.`:"symlink"in e?`\`${t}\` is a lin\
k to \`${e.symlink}\`.`:`\`${t}\`, with its end repeated ${H(e.times)} times:

${Gu(e.text+e.repeat)}`}var zR=({title:t,files:e,home:n={},findings:r})=>[`### ${t}`,...Object.entries(n).map(([s,o])=>sx(`~/${s}`,o)),...Object.entries(e).map(([s,o])=>sx(s,o)),r.length>0?`Reported:

${Gu(r.join(`
`))}`:"Nothing is reported."];function ix(t){let e=(s,o)=>o.some(Boolean)?[`## ${s}`,...o]:[],n=Object.entries(t.options??{}).map(([s,o])=>`- \`${s}: true\`: ${o}`);return`${[`# ${t.id}`,`${t.summary}\
 Default level: ${t.severity}.`,t.why,...e("Fix",[t.fixes??""]),...e("Options",[n.join(`
`)]),...e("Limits",[(t.limits??[]).map(s=>`- ${s}`).join(`
`)]),...e("Examples",(t.examples??[]).flatMap(zR))].join(`

`)}
`}function VR(t){let[e]=ua("rule",t===void 0?[]:[t],Mr.map(r=>r.id)),n=Mr.find(r=>r.id===e);yt(n?ix(n):ox(Mr))}function ax(t){t.command("rules").description("list the rules, or explain one").argument("[\
id]","a rule").action(VR)}function cx(t){if(t instanceof Ba&&t.exitCode===0)return;let e=t instanceof B||t instanceof Ba,n=lt(t).replace(/^error: /,"").replace(/\n(?=\()/," ");vn(`agentsmd-check: ${e?n:`internal error, please \
report it: ${n}`}`),!e&&process.env.AGENTSMD_CHECK_DEBUG&&console.error(t),process.exitCode=2}process.stdout.on("error",t=>{t.code!=="EPIPE"&&cx(new B(`cannot write the output: ${t.message}`))});process.
versions.node.startsWith("20.")&&(0,lx.setFlagsFromString)("--no-turbo-inlining");var ux=new rf("agentsmd-check").description("Lint the instructions that coding agents really receive.").version(lo).enablePositionalOptions().
exitOverride().configureOutput({outputError:()=>{}}).addHelpText("after",`
Exit 0: nothing at or above --fail-on. 1: findings. 2: bad usage or config, or a fault of ours.`);for(let t of[rx,hw,sw,ax,Vw])t(ux);await ux.parseAsync().catch(cx);
