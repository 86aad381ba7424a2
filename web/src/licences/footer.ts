import './footer.css';

// The listener is on the document because the footer comes last in the page, and does not exist yet when this runs.
document.addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.matches('#licences > button')) {
    target.setAttribute('aria-expanded', String(target.getAttribute('aria-expanded') !== 'true'));
  }
});
