from typing import Any

from django.core.management.base import BaseCommand

from console.monitoring.doctor import Grade, examine_installation
from payments.refusals import Refused

MARGIN = " " * 18


class Command(BaseCommand):
    help = "Checks settings, database, roles, partitions, node, chain and descriptor."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        styles = {Grade.WARN: self.style.WARNING, Grade.FAIL: self.style.ERROR}
        failed = []
        for topic, grade, text in examine_installation():
            mark = styles.get(grade, self.style.SUCCESS)(f"{grade:6}")
            self.stdout.write(f"{mark}{topic:12}" + text.replace("\n", f"\n{MARGIN}"))
            if grade == Grade.FAIL and topic not in failed:
                failed.append(topic)
        if failed:
            raise Refused(f"Failed: {', '.join(failed)}. Each line marked FAIL says what to do.")
