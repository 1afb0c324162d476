"use strict";var k=Object.defineProperty;var P=Object.getOwnPropertyDescriptor;var Z=Object.getOwnPropertyNames;var z=Object.prototype.hasOwnProperty;var B=(e,r)=>{for(var i in r)k(e,i,{get:r[i],enumerable:!0})},V=(e,r,i,l)=>{if(r&&typeof r=="object"||typeof r=="function")for(let a of Z(r))!z.call(e,a)&&a!==i&&k(e,a,{get:()=>r[a],enumerable:!(l=P(r,
a))||l.enumerable});return e};var _=e=>V(k({},"__esModule",{value:!0}),e);var q={};B(q,{parseToml:()=>R});module.exports=_(q);function M(e,r){let i=e.slice(0,r).split(/\r?\n/);return[i.length,i.pop().length+1]}function j(e,r,i){let l=e.split(/\r?\n/),a="",t=(Math.log10(r+1)|0)+1;for(let n=r-1;n<=r+1;n++){let o=l[n-1];o&&(a+=
n.toString().padEnd(t," "),a+=":  ",a+=o,a+=`
`,n===r&&(a+=" ".repeat(t+i+2),a+=`^
`))}return a}var s=class e extends Error{line;column;codeblock;constructor(r,i){let[l,a]=M(i.toml,i.ptr),t=j(i.toml,l,a);super(`Invalid TOML document: ${r}

${t}`,i),this.line=l,this.column=a,this.codeblock=t}static x(r,i,l){throw new e(r,{toml:i.s,ptr:l??i.p})}};function b(e){let r=e.p,i=e.s.charCodeAt(e.p++),l=i,a=i===39,t=i===e.s.charCodeAt(e.p)&&i===e.s.charCodeAt(e.p+1);t&&((i=e.s.charCodeAt(e.p+=2))===10?e.p++:i===13&&e.s.charCodeAt(e.p+1)===10&&(e.p+=2));
let n="",o=e.p,f=0;for(;e.p<e.s.length;e.p++)if(i=e.s.charCodeAt(e.p),t&&(i===10||i===13&&e.s.charCodeAt(e.p+1)===10))f=f&&3;else if(i<32&&i!==9||i===127)s.x("control characters are not allowed in str\
ings",e);else if((!f||f===3)&&i===l&&(!t||e.s.charCodeAt(e.p+1)===l&&e.s.charCodeAt(e.p+2)===l)){if(t&&(e.s.charCodeAt(e.p+3)===l&&e.p++,e.s.charCodeAt(e.p+3)===l&&e.p++),!f){let u=e.s.slice(o,e.p);n=
n?n+u:u}return e.p+=t?3:1,n}else if(!f)!a&&i===92&&(n+=e.s.slice(o,o=e.p),f=1);else if(f===1)if(i===120||i===117||i===85){let u=e.p++-1,p=0,d=i===120?2:i===117?4:8;for(let A=0;A<d;A++,e.p++){let g=e.s.
charCodeAt(e.p),E=g>=48&&g<=57?g-48:g>=65&&g<=70?g-65+10:g>=97&&g<=102?g-97+10:-1;E<0&&s.x("invalid non-hex character in unicode escape",e),p=p<<4|E}(p<0||p>1114111||p>=55296&&p<=57343)&&s.x("invalid \
unicode escape",e,u),n+=String.fromCodePoint(p),o=e.p--,f=0}else t&&(i===32||i===9)?f=2:(i===98?n+="\b":i===116?n+="	":i===110?n+=`
`:i===102?n+="\f":i===114?n+="\r":i===101?n+="\x1B":i===34?n+='"':i===92?n+="\\":s.x("unrecognised escape sequence",e),o=e.p+1,f=0);else i!==32&&i!==9&&(f===2&&s.x("invalid escape: only line-ending wh\
itespace may be escaped",e,o),f=!a&&i===92?1:0,o=e.p);s.x("unfinished string",e,r)}var U=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,C=class e extends Date{#r=!1;#i=!1;#e=null;constructor(r,i,l){let a=!0,t=!0,n="Z",o;if(typeof r=="str\
ing")if(i)e:{if(i<3){if(+r.slice(11,13)>23){r="";break e}i===2?(n=null,r+="Z"):(o=r.charCodeAt(r.length-1))!==90&&o!==122&&(n=r.slice(r.length-6)),l&&(r=r.slice(0,10)+"T"+r.slice(11))}else i===4&&(r=+r.
slice(0,2)>23?"":`0000-01-01T${r}Z`);a=i!==4,t=i!==3}else{let f=r.match(U);f?(f[1]||(a=!1,r=`0000-01-01T${r}`),t=!!f[2],t&&r[10]===" "&&(r=r.replace(" ","T")),f[2]&&+f[2]>23?r="":(n=f[3]||null,!n&&t&&
(r+="Z"))):r=""}super(r),isNaN(this.getTime())||(this.#r=a,this.#i=t,this.#e=n)}isDateTime(){return this.#r&&this.#i}isLocal(){return!this.#r||!this.#i||!this.#e}isDate(){return this.#r&&!this.#i}isTime(){
return this.#i&&!this.#r}isValid(){return this.#r||this.#i}toISOString(){let r=super.toISOString();if(this.isDate())return r.slice(0,10);if(this.isTime())return r.slice(11,23);if(this.#e===null)return r.
slice(0,-1);if(this.#e==="Z"||this.#e==="z")return r;let i=+this.#e.slice(1,3)*60+ +this.#e.slice(4,6);return i=this.#e[0]==="-"?i:-i,new Date(this.getTime()-i*6e4).toISOString().slice(0,-1)+this.#e}static wrapAsOffsetDateTime(r,i="\
Z"){let l=new e(r);return l.#e=i,l}static wrapAsLocalDateTime(r){let i=new e(r);return i.#e=null,i}static wrapAsLocalDate(r){let i=new e(r);return i.#i=!1,i.#e=null,i}static wrapAsLocalTime(r){let i=new e(
r);return i.#r=!1,i.#e=null,i}};function h(e,r=10){return r===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+r}function O(e,r){return e===32||e===9||e===10||e===13||r&&(e===r||e===44)||e===35}function w(e,r){let i=e.p,l=e.s.charCodeAt(
e.p);if(l===91||l===123){e.d--||s.x("document contains excessively nested structures. aborting.",e);let a=l===91?N(e):S(e);return e.d++,a}return l===34||l===39?b(e):l===116?((e.s.charCodeAt(++e.p)!==114||
e.s.charCodeAt(++e.p)!==117||e.s.charCodeAt(++e.p)!==101)&&s.x("invalid value",e,i),e.p++,!0):l===102?((e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(
++e.p)!==101)&&s.x("invalid value",e,i),e.p++,!1):l===43||l===45?y(e,e.p,e.s.charCodeAt(++e.p),44-l,r):e.s.charCodeAt(e.p+4)===45&&e.s.charCodeAt(e.p+7)===45?W(e,l,r):e.s.charCodeAt(e.p+2)===58?K(e,l,
r):y(e,e.p,l,0,r)}function y(e,r,i,l,a){let t=i,n=0,o=!1;if(t===105)return(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)&&s.x("invalid value",e,r),e.p++,(l||1)/0;if(t===110)return(e.s.charCodeAt(
++e.p)!==97||e.s.charCodeAt(++e.p)!==110)&&s.x("invalid value",e,r),e.p++,NaN;if(t===48){if(++e.p>=e.s.length||O(t=e.s.charCodeAt(e.p),a))return e.bi===!0?0n:0;if(!l){if(t===120)return v(e,r,16,a);if(t===
98)return v(e,r,2,a);if(t===111)return v(e,r,8,a)}t===46?n=2:t===101||t===69?n=4:s.x("illegal leading zero",e,r)}else h(t)||s.x("invalid value",e,r);for(;++e.p<e.s.length&&(t=e.s.charCodeAt(e.p),!O(t,
a));)n||(n=1),t===95?(n&1||s.x("illegal underscore",e),n+=11,o=!0):n===1&&t===46?n=2:(n===1||n===3)&&(t===101||t===69)?n=4:n===4&&(t===43||t===45)?n=6:h(t)?n>9?n-=11:n&1||n++:s.x("illegal character in\
 numeric literal",e);if(!n){let u=(i-48)*(l||1);return e.bi===!0?BigInt(u):u}n&1||s.x("unfinished numeric value",e,r);let f=e.s.slice(r,e.p);return o&&(f=f.replaceAll("_","")),n>1?parseFloat(f):I(e,f,
10,r)}function v(e,r,i,l){let a,t=1;for(;++e.p<e.s.length&&(a=e.s.charCodeAt(e.p),!O(a,l));)a===95?(t&1&&s.x("illegal underscore",e),t=3):h(a,i)?t&1&&t--:s.x("illegal character in numeric literal",e);
t&1&&s.x("unfinished numeric value",e);let n=e.s.slice(r+2,e.p);return t&&(n=n.replaceAll("_","")),I(e,n,i,r)}function I(e,r,i,l){if(e.bi!==!0)e:{let a=parseInt(r,i);if(!Number.isSafeInteger(a)){if(e.
bi)break e;s.x("integer value cannot be represented losslessly",e,l)}return a}return BigInt(i===10?r:(i===2?"0b":i===8?"0o":"0x")+r)}function W(e,r,i){let l=e.p++,a;if(!h(r)||!h(e.s.charCodeAt(e.p++))||
!h(e.s.charCodeAt(e.p++))||!h(e.s.charCodeAt(e.p++)))return y(e,e.p=l,r,0,i);if(e.p+=5,h(e.s.charCodeAt(e.p++))||s.x("invalid date-time: date part is malformed",e,l),e.p>=e.s.length||((r=e.s.charCodeAt(
e.p))!==32||(a=!0,!h(e.s.charCodeAt(e.p+1))))&&r!==84&&r!==116){let n=e.s.slice(l,e.p);return T(e,n,3,!1,l)}if(e.s.charCodeAt(e.p+=3)!==58&&s.x("invalid date-time: time part is malformed",e,l),e.s.charCodeAt(
e.p+=3)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;h(e.s.charCodeAt(++e.p)););if(r=e.s.charCodeAt(e.p)){if(r===90||r===122){let n=e.s.slice(l,++e.p);return T(e,n,1,a,l,"[+00:00]")}if(r===43||r===45){
let n=e.s.slice(l,e.p+=6);return T(e,n,1,a,l,!e.ld&&"["+e.s.slice(e.p-6,e.p)+"]")}}let t=e.s.slice(l,e.p);return T(e,t,2,a,l)}function K(e,r,i){let l=e.p;if(!h(r)||!h(e.s.charCodeAt(++e.p)))return y(e,
--e.p,r,0,i);if(e.s.charCodeAt(e.p+=4)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;h(e.s.charCodeAt(++e.p)););let a=e.s.slice(l,e.p);return T(e,a,4,!1,l)}function T(e,r,i,l,a,t){if(e.ld){let n=new C(
r,i,l);return n.isValid()||s.x("invalid date",e,a),n}try{switch(t&&(r+=t),i){case 1:return Temporal.ZonedDateTime.from(r);case 2:return Temporal.PlainDateTime.from(r);case 3:return Temporal.PlainDate.
from(r);case 4:return Temporal.PlainTime.from(r)}}catch(n){s.x(n instanceof Error?n.message:""+n,e,a)}}function F(e){for(;e.p<e.s.length;e.p++){let r=e.s.charCodeAt(e.p);if(r===10)break;if(r===13&&e.s.charCodeAt(e.p+1)===10){e.p++;break}(r<32&&r!==9||r===127)&&s.x("control characters are not allowed in\
 comments",e)}}function m(e,r,i){let l;for(;e.p<e.s.length;){for(;e.p<e.s.length&&((l=e.s.charCodeAt(e.p))===32||l===9||!r&&(l===10||l===13&&e.s.charCodeAt(e.p+1)===10));)e.p++;if(i||l!==35)break;F(e)}}function c(e,r=61){let i,l=0,a=[],t,n=e.s.charCodeAt(i=e.p);do{if(n===r)return l||s.x("unexpected end of key",e),l===1&&a.push(e.s.slice(t,e.p)),e.p++,a;n===46?(l||s.x("illegal empty bare key",e),l===
1&&a.push(e.s.slice(t,e.p)),l=0):!l&&(n===34||n===39)?(n===e.s.charCodeAt(e.p+1)&&n===e.s.charCodeAt(e.p+2)&&s.x("illegal quoted key: multiline strings are not allowed",e),a.push(b(e)),l=2,e.p--):n===
32||n===9?l===1&&(a.push(e.s.slice(t,e.p)),l=2):l===2||n<48&&n!==45||n>57&&n<65||n>90&&n<97&&n!==95||n>122?s.x("illegal character in key",e):l||(l=1,t=e.p)}while(n=e.s.charCodeAt(++e.p));s.x("incomple\
te key-value: cannot find end of key",e,i)}function S(e){let r=e.p++,i=Object.create(null),l=new Set,a;for(;e.p<e.s.length;){if(m(e),(a=e.s.charCodeAt(e.p))===125)return e.p++,i;let t,n=i,o=!1,f=e.p,u=c(
e);for(let d=0;d<u.length;d++){d&&(n=o?n[t]:n[t]=Object.create(null)),t=u[d],(o=Object.hasOwn(n,t))&&(typeof n[t]!="object"||l.has(n[t]))&&s.x("trying to redefine an already defined value",e,f);let A=t===
"__proto__";if(e.uk&&(A||t==="constructor")){n=e.uk!==1&&s.x("document contains an unsafe property",e,f);break}!o&&A&&Object.defineProperty(n,t,{enumerable:!0,configurable:!0,writable:!0})}o&&s.x("try\
ing to redefine an already defined value",e,f),m(e,!0,!0);let p=w(e,125);if(n&&typeof(n[t]=p)=="object"&&l.add(p),m(e),(a=e.s.charCodeAt(e.p++))===125)return i;a!==44&&s.x("expected comma or end of st\
ructure",e,e.p-1)}s.x("unfinished table",e,r)}function N(e){let r=e.p++,i=[],l;for(;e.p<e.s.length;){if(m(e),(l=e.s.charCodeAt(e.p))===93)return e.p++,i;if(i.push(w(e,93)),m(e),(l=e.s.charCodeAt(e.p++))===
93)return i;l!==44&&s.x("expected comma or end of structure",e,e.p-1)}s.x("unfinished array",e,r)}function $(e,r,i,l,a){let t=i,n=l,o,f=!1,u;for(let p=0;p<r.length;p++){if(p){if(t=f?t[o]:t[o]=Object.create(null),n=(u=n[o]).c,a===0&&(u.t===1||u.t===2))return null;if(u.t===2){let d=t.length-1;t=t[d],
n=n[d].c}}if(o=r[p],(f=Object.hasOwn(t,o))&&n[o]?.t===0&&n[o]?.d)return null;if(!f){let d=o==="__proto__";if(e.uk&&(d||o==="constructor"))return!1;d&&(Object.defineProperty(t,o,{enumerable:!0,configurable:!0,
writable:!0}),Object.defineProperty(n,o,{enumerable:!0,configurable:!0,writable:!0})),n[o]={t:p<r.length-1&&a===2?3:a,d:!1,i:0,c:Object.create(null)}}}if(u=n[o],u.t!==a&&!(a===1&&u.t===3)||(a===2&&(u.
d||(u.d=!0,t[o]=[]),t[o].push(t=Object.create(null)),u.c[u.i++]=u={t:1,d:!1,i:0,c:Object.create(null)}),u.d))return null;if(u.d=!0,a===1)t=f?t[o]:t[o]=Object.create(null);else if(a===0&&f)return null;
return[o,t,u.c]}function L(e,r,i){(r===null||e.uk===2)&&s.x(r===null?"trying to redefine an already defined table or value":"document contains an unsafe property",e,i)}function D(e,r={}){let i={s:e,p:0,
d:r.maxDepth??1e3,bi:r.integersAsBigInt??!1,ld:r.useLegacyDate??!0,uk:r.unsafeKeyBehaviour==="throw"?2:r.unsafeKeyBehaviour==="drop"?1:0},l=Object.create(null),a=Object.create(null),t,n=!1,o=l,f=a;for(e.
charCodeAt(0)===65279&&i.p++,m(i);i.p<e.length;){if(e.charCodeAt(i.p)===91){let u=e.charCodeAt(++i.p)===91;t=i.p+=+u,n=!1;let p=c(i,93);u&&(e.charCodeAt(i.p)!==93&&s.x("expected end of table array dec\
laration",i),i.p++);let d=$(i,p,l,a,u?2:1);d?(f=d[2],o=d[1]):(L(i,d,t),n=!0)}else{t=i.p;let u=c(i),p=$(i,u,o,f,0);!p&&!n&&L(i,p,t),m(i,!0,!0);let d=w(i,void 0);p&&!n&&(p[1][p[0]]=d)}m(i,!0),i.p<e.length&&
(t=e.charCodeAt(i.p))!==10&&(t!==13||e.charCodeAt(i.p+1)!==10)&&s.x("each key-value declaration must be followed by an end-of-line",i),m(i)}return l}var ge=!!"".isWellFormed;function R(e){try{return{value:D(e,{integersAsBigInt:"asNeeded"})}}catch(r){return r instanceof s?{error:(r.message.split(`
`)[0]??"").replace(/^Invalid TOML document: /,""),line:r.line}:{error:"it is nested too deeply",line:1}}}0&&(module.exports={parseToml});
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
