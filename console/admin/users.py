"""Users and groups, for superusers alone: whoever edits either can give themselves any right."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django_otp.plugins.otp_static.admin import StaticDevice
from django_otp.plugins.otp_totp.admin import TOTPDevice

from console.access.roles import ROLES

# The devices' stock pages show their secrets. Importing them above has registered them.
admin.site.unregister([User, Group, TOTPDevice, StaticDevice])

ROLES_HELP = _(
    "Support reads and writes notes. Operator also corrects, approves and refunds. "
    "Auditor reads and exports. Anyone with a role can log in."
)


class ForSuperusers:
    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    has_add_permission = has_module_permission
    has_change_permission = has_view_permission


@admin.register(User)
class UserAdmin(ForSuperusers, auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "full_name", "roles", "enrolled", "is_active", "last_login")
    list_filter = ("groups", "is_active")
    show_facets = admin.ShowFacets.NEVER
    add_form_template = "admin/auth/change_form.html"  # The stock one promises a second step.
    add_fieldsets = (
        (None, {"fields": ("username", "first_name", "last_name", "password1", "password2")}),
        (_("Access"), {"fields": ("groups",)}),
    )
    fieldsets = (
        (None, {"fields": ("username", "first_name", "last_name", "email")}),
        (_("Access"), {"fields": ("groups", "is_active", "is_superuser")}),
        (_("Login"), {"fields": ("password_link", "enrolled", "last_login")}),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        authenticators = TOTPDevice.objects.filter(user=OuterRef("pk"), confirmed=True)
        users: QuerySet[User] = super().get_queryset(request)
        return users.annotate(is_enrolled=Exists(authenticators)).prefetch_related("groups")

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        if obj is None:
            return []
        # History names its authors by username. And the last superuser must not lock all out.
        own = ["is_active", "is_superuser"] if obj == request.user else []
        return ["username", "password_link", "enrolled", "last_login", *own]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """History keeps its authors. Someone who leaves is made inactive."""
        return False

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if db_field.name != "groups":
            return super().formfield_for_dbfield(db_field, request, **options)
        return forms.ModelMultipleChoiceField(
            Group.objects.order_by("name"),
            required=False,
            widget=forms.CheckboxSelectMultiple,
            label=_("Roles"),
            help_text=ROLES_HELP,
        )

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = obj.is_superuser or bool(form.cleaned_data["groups"])
        super().save_model(request, obj, form, change)

    def response_add(self, request: HttpRequest, obj: User, post_url_continue: Any = None) -> Any:
        """Back to the list: unlike the stock form, ours has asked for all that is needed."""
        return admin.ModelAdmin.response_add(self, request, obj, post_url_continue)

    @admin.display(description=_("name"))
    def full_name(self, user: User) -> str:
        return user.get_full_name()

    @admin.display(description=_("roles"))
    def roles(self, user: User) -> str:
        names = sorted(group.name for group in user.groups.all())
        return ", ".join([str(_("Superuser")), *names] if user.is_superuser else names)

    @admin.display(description=_("has an authenticator"), boolean=True)
    def enrolled(self, user: Any) -> bool:
        return bool(user.is_enrolled)

    @admin.display(description=_("password"))
    def password_link(self, user: User) -> str:
        url = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a href="{}">{}</a>', url, _("Set a new password"))


@admin.register(Group)
class GroupAdmin(ForSuperusers, auth_admin.GroupAdmin):
    """The built-in roles are read-only here, since `migrate` would put them back."""

    actions = None

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.is_superuser and not (obj and obj.name in ROLES)

    has_delete_permission = has_change_permission
