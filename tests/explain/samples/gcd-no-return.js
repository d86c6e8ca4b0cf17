// search=gcd board=null finding=result-ignored
function gcd(a, b) {
  if (b === 0) {
    return a;
  } else {
    gcd(b, a % b);
  }
}
const answer = gcd(48, 18);
console.log(answer);
