"""Brings the catalogues in i18n/ up to date."""

from data.translations import main

raise SystemExit(main())
