# Site templates for the trial of looks, from their makers. They are downloaded for a trial, and are never kept here.
# `root` is the folder that is served, and `pages` are those of its pages that pass for part of a site or an application.
# Catalogues of components, and error pages, are left out. So are templates that load styles or icons from the internet.
- npm: "admin-lte@2.4.18"  # Later versions are published without the libraries that their pages load.
  sha256: 2b29bbe4b09620c85d745af45907bb1b179c09624c2c6aebcfd448b698ecd3ae
  pages: [index*.html, pages/mailbox/*, pages/tables/*, pages/forms/*, pages/calendar.html, pages/examples/profile.html,
          pages/examples/invoice.html, pages/examples/login.html]
- npm: "startbootstrap-sb-admin-2@4.1.4"
  sha256: 5cb4d3875078a735953af3b1b12ed8271f1bcbb73ec0cb793d5ee81d22881b0f
  pages: [index.html, tables.html, charts.html, cards.html, login.html, register.html]
- npm: "@tabler/preview@1.2.0"
  sha256: 97d1520d8f1e42b50d56eebc498074e51884271e5fc9fe8a1e3a2e6dfdd80b82
  root: dist
  pages: [index.html, activity.html, chat.html, datatables.html, emails.html, gallery.html, invoice.html, job-listing.html,
          layout-combo.html, layout-vertical.html, logs.html, music.html, pricing.html, profile.html, search-results.html,
          settings*.html, sign-in.html, tasks.html, uptime.html, users.html]
- npm: "gentelella@1.4.0"
  sha256: 9ecb0a1a91b7aea06bdaefd0855fe91f73096cf03a9365cacbb0e645176aee20
  pages: [production/index*, production/inbox.html, production/contacts.html, production/e_commerce.html,
          production/form.html, production/invoice.html, production/pro*]
